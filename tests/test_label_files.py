import pytest

from humansim.simulator import HumansimError, load_tasks
from humansim.simulator.catalog import Catalog
from humansim.simulator.labels import read_labels

CLEAN = 'task_id,question,blocker_id\nrate_limiter,"How many, then?",request_limit\nrate_limiter,Hm?,\n'


def read(tmp_path, text, name="labels.csv", encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return [
        (label.task.id, label.question, label.blocker_id)
        for label in read_labels(tmp_path / name, Catalog(load_tasks()))
    ]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "Task ID;QUESTION; Blocker-Id\nrate_limiter;How many, then?;request_limit \nrate_limiter;Hm?;None\n",
        "My labels,,\n\n" + CLEAN.replace("Hm?,", "Hm?,null") + ",,\n\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, text):
    assert read(tmp_path, text) == [("rate_limiter", "How many, then?", "request_limit"), ("rate_limiter", "Hm?", None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace('"', ""), "line 2: 4 cells under 3 columns"),
        (CLEAN.replace("Hm?,", "Hm?"), "line 3: 2 cells"),
        (CLEAN.replace("request_limit", "limit"), "line 2.*no blocker 'limit'"),
        (CLEAN.replace("rate_limiter,Hm", "other,Hm"), "line 3: Unknown task 'other'"),
        (CLEAN.replace("blocker_id", "label"), "names the columns"),
        ("task_id,question,blocker_id\n", "no labelled questions"),
    ],
)
def test_an_ambiguous_file_is_refused(tmp_path, text, message):
    with pytest.raises(HumansimError, match=message):
        read(tmp_path, text)


def test_a_missing_label_is_not_taken_for_a_rejection(tmp_path):
    with pytest.raises(HumansimError, match="line 1: blocker_id is missing"):
        read(tmp_path, '{"task_id": "rate_limiter", "question": "Hm?"}', "labels.jsonl")


def test_another_encoding_is_refused_with_the_cure(tmp_path):
    with pytest.raises(HumansimError, match="Save the file as UTF-8"):
        read(tmp_path, CLEAN, encoding="utf-16")
