#!/usr/bin/env bash
# Usage: man_page.sh HEDDLE OUTPUT. Writes the man page from the program's own help.
set -euo pipefail

options() {
    echo .nf
    "$@" --help | sed -e '/^Subcommands:/,$d' -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/^/\\\&/'
    echo .fi
}

{
    cat <<END
.TH HEDDLE 1 "" "$("$1" --version)"
.SH NAME
heddle \\- a workbench for tuning GPU kernels
.SH SYNOPSIS
.B heddle
[\\fIFILE\\fR...]
.br
.B heddle
\\fICOMMAND\\fR [\\fIOPTIONS\\fR] \\fIFILE\\fR...
.SH THE WINDOW
END
    options "$1"
    echo .SH COMMANDS
    for command in $("$1" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
        echo ".SS $command"
        options "$1" "$command"
    done
    cat <<'END'
.SH EXIT STATUS
0 when done, 1 for a finding, 2 for bad input or usage, and 3 if whether a plan fits is undecided.
.SH SEE ALSO
The manual is in \fIshare/doc/heddle\fR, and JSON schemas are in \fIshare/heddle/schemas\fR.
\fBheddle\-runner \-\-help\fR describes the program that is copied to a GPU machine.
END
} | gzip -9n >"$2"
