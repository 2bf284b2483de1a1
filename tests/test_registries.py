import json

import pyarrow
import pyarrow.parquet
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from humansim.simulator import Blocker, HumansimError, Task, load_tasks
from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import NotFoundError
from humansim.simulator.registries import parse_tasks

BLOCKER = {"id": "b", "description": "No limit is given.", "resolution": " Ten.\n", "example_questions": ["How many?"]}
REGISTRY = {"blockers": [BLOCKER]}
EXPECTED = (Blocker(**BLOCKER),)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
    return path


def renamed(old, new):
    return {new if key == old else key: value for key, value in BLOCKER.items()}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.json", REGISTRY),
        ("t.json", [BLOCKER]),
        ("any.json", {"t": REGISTRY}),
        ("any.json", {"t": [BLOCKER]}),
        ("any.json", {"tasks": [{"id": "t", **REGISTRY}]}),
        ("t.json", {"version": 1, "entries": [renamed("id", "blocker_id")]}),
        ("t.json", [renamed("example_questions", "acceptable_questions")]),
        ("t.json", [renamed("example_questions", "trigger_questions")]),
        ("t.json", {"Blockers": [renamed("example_questions", "Example Questions")]}),
        ("t.json", [BLOCKER | {"id": "b\n", "example_questions": ["-  How many?", ""], "type": ""}]),
        ("t.JSON", "\ufeff" + json.dumps(REGISTRY, indent=1).replace("\n", "\r\n")),
        ("t.yaml", yaml.dump(REGISTRY)),
        ("t.jsonl", f"\n{json.dumps(BLOCKER)}\n\n"),
        ("any.jsonl", BLOCKER | {"task_id": "t"}),
        ("any.jsonl", {"task_id": "t", "blocker_registry": [BLOCKER]}),
        ("any.jsonl", {"task_id": "t", "blocker_registry": REGISTRY}),
        ("any.jsonl", {"task_id": "t", "blocker_registry": json.dumps(REGISTRY)}),
    ],
)
def test_every_shape_gives_the_same_task(tmp_path, name, content):
    [task] = load_tasks([write(tmp_path / name, content)])
    assert (task.id, task.blockers) == ("t", EXPECTED)
    assert task.blockers[0].resolution == " Ten.\n"


def test_rows_of_the_hugging_face_set(tmp_path):
    row = {"task_id": "public_sql_3", "task_type": "sql", "problem": "Count.", "blocker_registry": [BLOCKER]}
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([row]), tmp_path / "set.parquet")
    task = Catalog(load_tasks([tmp_path / "set.parquet"]))["sql_3"]
    assert (task.blockers, task.domain, task.statement) == (EXPECTED, "sql", "Count.")


@pytest.mark.parametrize(
    ("registry", "metadata"),
    [
        ("sql_3/blocker_registry.json", "sql_3/metadata.json"),
        ("sql_3/69ab_registry.json", "sql_3/metadata.json"),
        ("harbor_sql/sql_3/shared/ask-human-data/blocker_registry.json", "harbor_sql/sql_3/shared/metadata.json"),
        (
            "hil-bench-sql_3-ask_human/environment/ask-human-data/blocker_registry.json",
            "hil-bench-sql_3-ask_human/metadata.json",
        ),
    ],
)
def test_every_folder_layout_names_the_task(tmp_path, registry, metadata):
    write(tmp_path / registry, REGISTRY)
    write(tmp_path / metadata, {"instance_id": "second-name"})
    write(tmp_path / "hil-bench-sql_3-baseline/environment/ask-human-data/blocker_registry.json", REGISTRY)
    for leftover in ("sql_3/other.json", "sql_3/._blocker_registry.json"):
        write(tmp_path / leftover, "not JSON")
    catalog = Catalog(load_tasks([tmp_path, tmp_path / registry]))
    assert [task.id for task in catalog] == ["sql_3"]
    assert catalog["public_sql_3"] == catalog["second-name"] == catalog["sql_3"]


def test_loose_files_are_named_after_themselves(tmp_path):
    write(tmp_path / "one_registry.json", REGISTRY)
    assert [task.id for task in load_tasks([tmp_path])] == ["one"]
    write(tmp_path / "two.registry.yaml", yaml.dump(REGISTRY))
    assert [task.id for task in load_tasks([tmp_path])] == ["one", "two"]


def test_values_stay_as_typed(tmp_path):
    [task] = load_tasks([write(tmp_path / "t.yaml", "007:\n- {id: 1, description: no, resolution: 1.10}")])
    assert (task.id, task.blockers) == ("007", (Blocker(id="1", description="no", resolution="1.10"),))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.json", '{\n"blockers": [}', "line 2, column 14"),
        ("t.jsonl", "{}\n{", "line 2"),
        ("t.yaml", "a: [\nb: }", "line 2"),
        ("t.parquet", "text", "Parquet"),
        ("t.txt", "text", r"\.json"),
        ("t.json", [BLOCKER, BLOCKER], "duplicate blocker id 'b'"),
        ("t.json", '{"t": [], "t": []}', "duplicate key 't'"),
        ("t.yaml", "t: []\nt: []", "duplicate key 't'"),
        ("t.json", [{"task_id": "t", **REGISTRY}] * 2, "duplicate task id 't'"),
        ("t.json", [BLOCKER, renamed("resolution", "answer")], r"blockers\[1\].resolution is missing"),
        ("t.json", [BLOCKER | {"resolution": " "}], "blank"),
        ("t.json", [renamed("example_questions", "example_question")], "rename it"),
        ("t.json", {"blockers": []}, "add a blocker"),
        ("t.yaml", "", "no registry"),
    ],
)
def test_a_broken_registry_is_refused_with_file_and_place(tmp_path, name, content, message):
    with pytest.raises(HumansimError, match=f"{name}.*{message}"):
        load_tasks([write(tmp_path / name, content)])


def test_a_wrong_path_is_refused(tmp_path):
    for path, message in ((tmp_path, "no file named"), (tmp_path / "missing", "does not exist")):
        with pytest.raises(HumansimError, match=message):
            load_tasks([path])


KEYS = st.sampled_from(["blockers", "tasks", "task_id", "id", "aliases", "resolution", "example_questions", "sql_1"])


@given(
    st.recursive(
        st.none() | st.integers() | st.text(max_size=3) | st.just(BLOCKER),
        lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner),
    )
)
def test_any_document_gives_tasks_that_survive_storage_or_a_clear_error(document):
    try:
        tasks = parse_tasks(document, "source", {"id": "t"})
    except HumansimError as error:
        message = str(error)
    else:
        message = "source"
        assert [Task.model_validate_json(task.model_dump_json()).version for task in tasks] == [
            t.version for t in tasks
        ]
    assert message.startswith("source")


CATALOG = Catalog(Task(id=name, blockers=EXPECTED) for name in ("django", "sql_1", "org", "org__repo-1"))


@pytest.mark.parametrize(
    ("instance_id", "expected"),
    [
        ("org__repo-1", ("org__repo-1", None, None, None)),
        ("org__repo-1__gpt-4o__ask_human", ("org__repo-1", "gpt-4o", "ask_human", None)),
        ("org__repo-1__a__b__full_info__pass_2", ("org__repo-1", "a__b", "full_info", 2)),
        ("sql_1__openai__gpt-4o__ask_human__pass_10", ("sql_1", "openai__gpt-4o", "ask_human", 10)),
    ],
)
def test_instance_ids(instance_id, expected):
    task, *rest = CATALOG.instance(instance_id)
    assert (task.id, *rest) == expected


@pytest.mark.parametrize(
    "name", ["django__django-999", "django__django-999__gpt__ask_human", "org__other__gpt__ask_human", "sql_10"]
)
def test_an_unknown_task_never_gets_another(name):
    with pytest.raises(NotFoundError, match=name):
        CATALOG.instance(name)


def test_the_examples_cover_both_domains_and_all_three_types():
    tasks = load_tasks()
    assert {task.domain for task in tasks} == {"swe", "sql"}
    assert {b.type for task in tasks for b in task.blockers} == {"missing", "ambiguous", "contradictory"}
