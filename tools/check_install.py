"""Check that an installed `scratchgo demo` referees a move and serves its pages.

python -m tools.check_install PATH/TO/bin/scratchgo
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from tools.running import Running


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", type=Path)
    command = [str(parser.parse_args().command.absolute())]
    with (
        tempfile.TemporaryDirectory() as home,
        Running("demo", "--no-browser", home=Path(home), command=command) as demo,
    ):
        demo.says(r" 1\. Black pushes")
        page = demo.request("/?lang=ja")[1].decode()
        paths = ["/", *re.findall(r'(?:src|href)="(/static/[^"]+)"', page)]
        faults = [f"{path} is missing" for path in paths if demo.request(path)[0] != 200]
        if not re.search("[ぁ-ん]", page):
            faults.append("the Japanese translation is missing")
        if demo.interrupt() != 0:
            faults.append(f"it did not stop cleanly:\n{demo.output}")
    if faults:
        sys.exit("\n".join(faults))
    print(f"The demo refereed a move, and served {len(paths)} files.")


if __name__ == "__main__":
    main()
