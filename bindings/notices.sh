#!/usr/bin/env bash
# Prints the notices of the libraries that are compiled into the C library, which their licences ask to go along.
# It takes the Debian packages of any more.
set -euo pipefail

for package in libfmt-dev libhwy-dev libminizip-dev libspng-dev libutf8proc-dev libutfcpp-dev nlohmann-json3-dev \
    zlib1g-dev "$@"; do
    printf '==== %s ====\n\n' "${package%-dev}"
    cat "/usr/share/doc/$package/copyright"
    echo
done
printf '==== The Apache License 2.0 ====\n'
cat /usr/share/common-licenses/Apache-2.0
