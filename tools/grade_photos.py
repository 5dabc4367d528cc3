"""Grade the reader on a folder of labelled photos, one by one.

python -m tools.grade_photos FOLDER [--model FOLDER] [--overlay OUT] [--check | --record]
"""

import json
from pathlib import Path
from typing import Annotated

import typer

from tools.grading.grades import Grade, grade, tally
from tools.grading.photos import labelled_photos
from vision.files.photos import write_picture
from vision.model import load_model, shipped_model
from vision.overlay import draw_reading
from vision.reader import Reader
from vision.values import NoBoard

_RECORD = Path(__file__).parent / "grading" / "record.json"
_AS_NINE = " as 9x9"

Candidate = Annotated[
    Path | None,
    typer.Option(exists=True, help="A folder from tools.train, in place of the shipped model."),
]


def reader_with(candidate: Path | None) -> Reader:
    model = load_model(candidate) if candidate else shipped_model()
    print(f"Model {model.hash}")
    return Reader(model=model)


def main(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)],
    model: Candidate = None,
    overlay: Annotated[Path | None, typer.Option(help="Write each reading here.")] = None,
    check: Annotated[bool, typer.Option(help="Fail if a photo does worse than recorded.")] = False,
    record: Annotated[bool, typer.Option(help="Make these grades the record.")] = False,
) -> None:
    reader, photos = reader_with(model), labelled_photos(folder)
    grades: dict[str, Grade] = {}
    for photo in photos:
        image, name = photo.image(), photo.path.name
        line = f"{name:20} {photo.size:2}"
        if photo.size:
            result = reader.read(image, photo.size)
            grades[name] = grade(result, photo.rows)
            line += f"  {grades[name]:7}"
            if overlay and not isinstance(result, NoBoard):
                overlay.mkdir(parents=True, exist_ok=True)
                write_picture(overlay / f"{photo.path.stem}.jpg", draw_reading(image, result))
        if photo.size != 9:
            result = reader.read(image)
            refused = isinstance(result, NoBoard)
            grades[name + _AS_NINE] = Grade.EXACT if refused else Grade.WRONG
            line += f"  as 9×9: {result if refused else 'READ AS A BOARD'}"
        print(line)

    print("\n9×9 boards,", tally(grades[p.path.name] for p in photos if p.size == 9))
    print("All boards,", tally(grades[p.path.name] for p in photos if p.size))
    for title, sizes in (("Larger boards", range(10, 99)), ("Other scenes", range(1))):
        group = [grades[p.path.name + _AS_NINE] for p in photos if p.size in sizes]
        print(f"{title} read as 9×9: {group.count(Grade.WRONG)} of {len(group)}")
    if record:
        _RECORD.write_text(json.dumps(grades, indent=0) + "\n")
    if check and (worse := worse_than(json.loads(_RECORD.read_text()), grades)):
        print("Worse than recorded:", ", ".join(worse))
        raise typer.Exit(1)


def worse_than(recorded: dict[str, str], grades: dict[str, Grade]) -> list[str]:
    order = list(Grade)
    return [
        name
        for name, now in grades.items()
        if name in recorded and order.index(now) > order.index(Grade(recorded[name]))
    ]


if __name__ == "__main__":
    typer.run(main)
