#!/bin/sh
# Puts Keelwright in your menu of applications. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

# An entry doubles each backslash. Its command is also quoted as in a shell, and keeps % for itself.
value() { printf %s "$1" | sed 's/\\/\\\\/g'; }
quoted=$(printf %s "$here/keelwright" | sed 's/["`$\\]/\\&/g; s/%/%%/g')

mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/keelwright.desktop"
    # Through nice, which here changes nothing: GNOME refuses an entry whose own program has a % in its path.
    printf 'Exec=nice -n 0 "%s" open %%F\n' "$(value "$quoted")"
    # This hides the entry once the folder is gone.
    printf 'TryExec=%s\n' "$(value "$here/keelwright")"
    printf 'Icon=%s\n' "$(value "$here/keelwright.png")"
} >"$menu/keelwright.desktop"
echo "Keelwright is in your menu, under Games."
