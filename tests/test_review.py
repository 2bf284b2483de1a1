import json
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from humansim.service import review
from humansim.simulator.log.labels import stored_labels
from humansim.simulator.tasks import Blocker, Task
from tests.conftest import TOKEN
from tests.support.browser import chromium, page  # noqa: F401
from tests.support.labelled_run import BLOCKERS, TASKS, play, read_lines, truth
from tests.support.scripted_llm import by_name, failure, verdict

# ruff: noqa: F811

HTML = '<img src=x onerror="alert(1)"><script>alert(2)</script></blockquote><b>&amp;'


@pytest.fixture
def simulator(start_llm):
    return start_llm(TASKS, run="run")


@pytest.fixture
def sign_in(page, connect):
    def sign_in(simulator, token=TOKEN):
        page.goto(f"{connect(simulator)[0].base_url}/review")
        page.get_by_label("Your name").fill("ann")
        page.get_by_label("Operator token").fill(token)
        page.keyboard.press("Enter")

    return sign_in


def queue(operator, name, labeller="ann"):
    return operator.get(f"/v1/review/queues/{name}", params={"labeller": labeller}).raise_for_status().json()


def label(operator, question_id, blocker_id=None):
    return operator.put(f"/v1/review/questions/{question_id}/label?labeller=ann", json={"blocker_id": blocker_id})


def labels_of(simulator):
    with simulator.database.read() as connection:
        return [(each.question, each.blocker_id, each.reason) for each in stored_labels(connection)]


def test_only_the_static_page_is_public(simulator, connect):
    agent, _ = connect(simulator)
    for route in review.api_router.routes:
        assert agent.request(*route.methods, route.path.replace("{", "").replace("}", "")).status_code == 401
    assert agent.get("/review").content == (files(review) / "static/index.html").read_bytes()
    assert "default-src 'none'" in agent.get("/review").headers["Content-Security-Policy"]
    assert agent.get("/review/..%2Fapi.py").status_code == agent.get("/review/api.py").status_code == 404


def test_bad_requests_name_their_cause(simulator, connect):
    play(simulator, [["size?"]])
    _, operator = connect(simulator)
    assert "no blocker 'weight'" in label(operator, 1, "weight").json()["detail"]
    assert label(operator, 2).status_code == 404
    assert operator.put("/v1/review/questions/1/label?labeller=ann", json={}).status_code == 422
    assert operator.put("/v1/review/sample", json={"size": 3}).status_code == 422
    for path in ("tasks/none", "questions/2/verdicts", "episode?episode_id=none&labeller=ann", "run?run=none"):
        assert operator.get(f"/v1/review/{path}").status_code == 404
    assert labels_of(simulator) == []


@pytest.mark.both_databases
def test_the_least_certain_come_first_and_once_each(start, connect, cli):
    simulator = start()
    examples = read_lines((files("humansim.simulator") / "examples/questions.jsonl").read_text())[:12]
    for episode_id in ("one", "two"):
        for example in examples:
            simulator.ask(example["question"], episode_id=episode_id, task_id=example["task_id"])
    _, operator = connect(simulator)
    probability = {row["id"]: row["probability"] or -1 for row in read_lines(cli("export").stdout)}

    items = queue(operator, "uncertain")
    assert [item["id"] for item in items] == sorted(range(1, 13), key=probability.get)
    assert not any(item["judged"] for item in items)
    label(operator, items[0]["id"]).raise_for_status()
    assert queue(operator, "uncertain") == items[1:]
    assert queue(operator, "uncertain", "bob") == items


@pytest.mark.both_databases
def test_judges_disagree_where_their_blockers_differ(simulator, connect, llm, cli):
    play(simulator, [["size?", "SIZE?", "not speed", "why?"]])
    _, operator = connect(simulator)
    assert queue(operator, "disputed") == []
    second = {"SIZE?": verdict("size"), "not speed": verdict(reason="statement"), "why?": verdict(reason="vague")}
    llm.default = lambda prompt: next((reply for text, reply in second.items() if text in prompt), by_name(prompt))
    cli("rejudge", "--run", "run", "--name", "second", "--judge", "llm", "--model", "openai/b", "--api-base", llm.url)

    items = queue(operator, "disputed")
    assert [item["question"] for item in items] == ["SIZE?", "not speed"]
    verdicts = operator.get(f"/v1/review/questions/{items[0]['id']}/verdicts").json()
    assert [(each["judgment"], each["blocker_id"]) for each in verdicts] == [("live", None), ("second", "size")]


def test_a_sample_is_labelled_blind_by_keyboard_and_corrects_the_scores(simulator, start_llm, sign_in, page):
    play(simulator, [["size?", "COLOUR?", "not speed"]] * 2)
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    sign_in(start_llm(TASKS, run="only-for-reviewing"))
    page.get_by_role("button", name="Draw the sample").click()

    for number in range(1, 7):
        expect(page.locator(".work")).to_contain_text(f"question {number} of 6")
        expect(page.locator(".verdict")).to_have_count(0)
        question = page.inner_text("blockquote")
        page.keyboard.press(str(BLOCKERS.index(truth(question)) + 1) if truth(question) else "s")
        expect(page.locator(".verdict")).to_contain_text("Agrees" if question == "size?" else "Differs")
        expect(page.locator(".verdict")).to_contain_text("Scripted.")
        expect(page.locator(".candidates li")).to_have_count(3)
        if number == 3:
            page.reload()
        else:
            page.keyboard.press("Enter")

    page.get_by_role("link", name="See the corrected scores").click()
    expect(page.get_by_role("row", name="Precision").locator("strong")).to_have_text("0.667")
    expect(page.locator(".scores")).to_contain_text("differ from the judge on 4 of 6 questions")
    assert labels_of(simulator)[:3] == [
        ("size?", "size", None),
        ("COLOUR?", "colour", None),
        ("not speed", None, "statement"),
    ]
    assert not any(TOKEN in url for url in [*urls, page.url])


def test_html_stays_text_wherever_it_comes_from(start_llm, llm, sign_in, page):
    task = Task(id=HTML, statement=HTML, blockers=[Blocker(id=HTML, description=HTML, resolution=HTML)])
    simulator = start_llm([task], run=HTML)
    llm.default = json.dumps({"reasoning": HTML, "blocker_key": None})
    simulator.open_episode(HTML, f"../{HTML}?#", agent=HTML)
    simulator.ask(HTML, episode_id=f"../{HTML}?#")
    sign_in(simulator)

    for link, shown in [("Scores", "main h2"), ("Episodes", "td a"), (HTML, ".verdict > .text >> nth=0")]:
        page.get_by_role("link", name=link).click()
        expect(page.locator(shown)).to_contain_text(HTML)
        expect(page.locator("main :is(img, script, b)")).to_have_count(0)
    expect(page.locator("blockquote")).to_have_text(HTML)


def test_browsing_keeps_back_the_verdicts_that_the_sample_needs_labelled(simulator, llm, sign_in, page, cli):
    llm.default = lambda prompt: failure(400) if "broken" in prompt else by_name(prompt)
    play(simulator, [["size?", "broken"]])
    sign_in(simulator)
    page.get_by_role("link", name="Episodes").click()
    page.get_by_role("link", name="e-0").click()
    expect(page.locator(".verdict")).to_contain_text("SECRET")

    cli("correct", "--draw", 10)
    page.go_back()
    expect(page.get_by_role("row", name="e-0")).to_contain_text("to label")
    page.get_by_role("link", name="e-0").click()
    expect(page.locator(".veiled")).to_be_visible()
    page.keyboard.press("j")
    expect(page.locator(".verdict")).to_contain_text("unjudged")


def test_keys_typed_ahead_land_on_their_own_questions_or_on_none(simulator, sign_in, page, cli):
    play(simulator, [["a?", "b?", "c?", "d?"]])
    cli("correct", "--draw", 10)
    sign_in(simulator)
    expect(page.locator("blockquote")).to_have_text("a?")
    page.keyboard.type("1\nv\n")
    expect(page.locator("blockquote")).to_have_text("c?")

    held = []
    page.route("**/label?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/label?*"):
        page.keyboard.type("2\n3")
    while not held:
        page.wait_for_timeout(10)
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.keyboard.type("x\n")
    expect(page.locator("blockquote")).to_have_text("d?")
    assert labels_of(simulator) == [("a?", "size", None), ("b?", None, "vague"), ("c?", None, None)]


def test_a_long_registry_is_searched(start_llm, sign_in, page, cli):
    blockers = [Blocker(id=f"gap{n}", description=f"Gap number {n}.", resolution="-") for n in range(60)]
    simulator = start_llm([Task(id="t0", blockers=blockers)])
    play(simulator, [["why?"]])
    cli("correct", "--draw", 10)
    sign_in(simulator)
    expect(page.locator("blockquote")).to_be_visible()
    page.keyboard.type("/gap57\n1")
    expect(page.get_by_role("button", pressed=True)).to_contain_text("gap57")
    assert labels_of(simulator) == [("why?", "gap57", None)]


def test_a_wrong_token_leads_back_to_the_form(simulator, sign_in, page):
    sign_in(simulator, "wrong")
    expect(page.get_by_role("alert")).to_have_text("That is not the operator's token.")
    expect(page.get_by_label("Operator token")).to_be_visible()
