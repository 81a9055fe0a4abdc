#!/bin/sh
# Takes Keelwright out of your menu of applications.
set -eu
rm -f "${XDG_DATA_HOME:-$HOME/.local/share}/applications/keelwright.desktop"
echo "Keelwright is out of your menu. Your library is untouched."
