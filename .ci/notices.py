"""Gathers the license notices of everything that is linked into the program."""

import json
import re
import sys
from pathlib import Path

from release import VERSION, output_of

# Licenses whose terms these notices meet. Read any other before adding it.
ACCEPTED = {
    "0BSD", "Apache-2.0", "Apache-2.0 WITH LLVM-exception", "BSD-2-Clause", "BSD-3-Clause", "BSL-1.0",
    "CC0-1.0", "ISC", "MIT", "MIT-0", "MPL-2.0", "Unicode-3.0", "Unicode-DFS-2016", "Unlicense", "Zlib",
}
# Licenses that ask for no notice beside a compiled program.
NO_NOTICE = {"0BSD", "BSL-1.0", "CC0-1.0", "MIT-0", "Unlicense", "Zlib"}
LICENSE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
C_LIBRARIES = {"linux-musl": ("musl", "musl"), "linux-gnu": ("The GNU C Library", "libc6")}


def rust_documents():
    return Path(output_of("rustc", "--print", "sysroot").strip()) / "share/doc/rust"


def linked_crates(target):
    """Cargo.lock's crates for this target, less those that only tests, macros and build scripts use."""
    tree = output_of(
        "cargo", "tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none",
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = output_of("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target)
    crates = [
        crate
        for crate in json.loads(metadata)["packages"]
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked
    ]
    return sorted(crates, key=lambda crate: (crate["name"], crate["version"]))


def accepted_choices(crate):
    """For each part of a license such as `(A OR B) AND C`, the alternatives that are accepted."""
    parts = re.sub(r"[()]", "", crate["license"] or "").split(" AND ")
    choices = [{name.strip() for name in re.split(r" OR |/", part)} & ACCEPTED for part in parts]
    if not all(choices):
        sys.exit(f"{crate['name']} is under {crate['license']}, which .ci/notices.py does not accept yet.")
    return choices


def standard_text(crate, choice):
    """For a crate that is published without its license file."""
    if choice & NO_NOTICE:
        return f"Used under {min(choice & NO_NOTICE)}, which asks for no notice with a compiled program."
    licenses = rust_documents() / "licenses"
    if "Apache-2.0" in choice:
        return (licenses / "Apache-2.0.txt").read_text("utf-8")
    if "MIT" in choice:
        terms = (licenses / "MIT.txt").read_text("utf-8")
        holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        return f"Copyright (c) {holders}\n\n{terms[terms.index('Permission is hereby'):]}"
    sys.exit(f"{crate['name']} has no license file, and .ci/notices.py has no text for {crate['license']}.")


def license_texts(crate):
    choices = accepted_choices(crate)
    files = []
    for path in sorted(Path(crate["manifest_path"]).parent.iterdir()):
        if LICENSE_FILE.match(path.name):
            files += sorted(path.iterdir()) if path.is_dir() else [path]
    if not files:
        return [standard_text(crate, choice) for choice in choices]
    return [file.read_text("utf-8") for file in files]


def sqlite_status(crates):
    bindings = next(crate for crate in crates if crate["name"] == "libsqlite3-sys")
    header = (Path(bindings["manifest_path"]).parent / "sqlite3/sqlite3.h").read_text("utf-8")
    version = re.search(r'#define SQLITE_VERSION\s+"(.+)"', header)[1]
    if "disclaims copyright" not in header:
        sys.exit("SQLite's header no longer disclaims copyright. Read its terms.")
    return f"SQLite {version} is built in. It is in the public domain, and needs no license."


def section(title, text):
    rule = "=" * 79
    return f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n"


def third_party_notices(target):
    crates = linked_crates(target)
    listing = [
        f"{crate['name']} {crate['version']}: {crate['license']}\n"
        f"    Source: {crate['repository'] or 'the Rust crate of that name and version'}"
        for crate in crates
    ]
    sections = [
        f"scorepad {VERSION} for {target} includes the work of others, unmodified.\n"
        "The notices for Rust's standard library are in rust-library.html.\n",
        section("SQLite", sqlite_status(crates)),
        section("Rust crates", "\n".join(listing)),
    ]
    for ending, (title, debian_package) in C_LIBRARIES.items():
        if target.endswith(ending):
            sections.append(section(title, Path("/usr/share/doc", debian_package, "copyright").read_text("utf-8")))
    # Many crates carry the same text, which is given once.
    shared = {}
    for crate in crates:
        for text in license_texts(crate):
            _, users = shared.setdefault(" ".join(text.split()), (text, []))
            users.append(f"{crate['name']} {crate['version']}")
    for text, users in shared.values():
        sections.append(section("\n".join(users), text))
    return "\n".join(sections)
