"""The real storage modules in Node, on a localStorage that fills up or is damaged."""

import json
from pathlib import Path

from tests.node import run_js
from tests.records import EXPECTED, MARATHON, random_game, reference, shortened

MODULES = "game library records repair saves session storage"
PRELUDE = f"""
    const {{ mount }} = await load("tests/storage/disk.js");
    const modules = "{MODULES}".split(" ").map((name) => load(`static/game/${{name}}.js`));
    const {{ Game, Session, damagedKeys, fromRecord, heads, repair, results, tidy, toRecord }} =
        Object.assign({{}}, ...(await Promise.all(modules)));
    let disk = mount();
    const news = [];
    const open = () => {{
        repair(damagedKeys());
        const session = new Session(Math.random, () => load("static/game/space.js"));
        session.listeners.push(({{ type }}) => news.push(type));
        session.show(session.game);
        return session;
    }};
    let session = open();
    const take = async (record) => {{
        const defaults = {{ start_score: 0, hints: 0, assisted: false }};
        session.replace(await fromRecord({{ ...defaults, ...record }}));
        await session.rescuing;
    }};
    const play = async (count) => {{
        for (const end = session.game.head.played + count; session.game.head.played < end; ) {{
            session.move("URDL"[Math.floor(Math.random() * 4)]);
            if (session.game.head.message) session.keepGoing();
            await session.rescuing;
        }}
    }};
    const reach = (head) => toRecord(new Game(head)).moves.length / 2;
"""
FINISHED = [random_game(4, seed).as_json() for seed in range(4)]


def run(script, data=None):
    return run_js(PRELUDE + script, data)


def test_a_marathon_undoes_to_its_first_move_and_redoes_exactly():
    script = """await take(data);
        session = open();
        const { game } = session;
        const path = [];
        const text = ({ board, score }) => `${board} ${score}`;
        for (; game.canUndo; game.undo()) path.push(text(game.position));
        const start = game.position.board;
        while (game.canRedo && path.pop() === text(game.redo()));
        return [start, game.position.board, path.length];"""
    record = reference(MARATHON)
    assert run(script, record) == [record["start"], EXPECTED[MARATHON]["final"]["board"], 0]


def test_a_move_writes_no_more_in_a_long_game():
    script = """const costs = [];
        for (const record of data) {
            await take(record);
            disk.written = 0;
            session.undo();
            session.redo();
            costs.push(disk.written);
        }
        return costs;"""
    short, long = run(script, [shortened(MARATHON, 400), shortened(MARATHON, 400 + 100 * 512)])
    assert long < 1.2 * short


def test_full_storage_gives_up_finished_games_then_the_best_then_old_history():
    script = """for (const record of data.finished) await take(record);
        await take(data.long);
        const finished = () => heads().filter((head) => head.size === 4).map((head) => head.peak);
        session.resume(4);
        session.restart();
        session.resume(5);
        const [before, order, bests] = [finished(), [], results().map((result) => result[1])];
        disk.values["another site's"] = "x";
        while (reach(session.game.head) === session.game.head.played) {
            disk.quota = disk.used();
            await play(1);
            order.push(...before.filter((peak) => ![...finished(), ...order].includes(peak)));
        }
        const shown = session.game.position.board;
        session = open();
        return { order, bests: bests.slice(0, 4), after: results().map((result) => result[1]),
            kept: `${shown}` === `${session.game.position.board}`, told: news.includes("trimmed"),
            reach: reach(session.game.head), played: session.game.head.played };"""
    outcome = run(script, {"finished": FINISHED, "long": shortened(MARATHON, 3000)})
    scores, best = outcome["bests"], max(outcome["bests"])
    assert outcome["order"] == [score for score in scores if score != best] + [best]
    assert outcome["after"][:4] == scores
    assert outcome["reach"] == outcome["played"] - 512
    assert outcome["kept"]
    assert outcome["told"]


def test_a_game_larger_than_storage_keeps_its_board_and_latest_history():
    script = """disk.quota = 20_000;
        await take(data);
        const { game } = open();
        return [game.position.played, toRecord(game)];"""
    record = shortened(MARATHON, 30_000)
    played, exported = run(script, record)
    assert played == 30_000
    assert 10_000 < len(exported["moves"]) < 20_000
    assert record["moves"].endswith(exported["moves"])
    assert exported["start_score"] > 0


def test_storage_that_refuses_every_write_costs_no_game():
    script = """for (const record of data) await take(record);
        session.restart();
        const before = JSON.stringify(disk.values);
        disk.refusing = true;
        await play(3);
        return [JSON.stringify(disk.values) === before, news.at(-1)];"""
    assert run(script, FINISHED) == [True, "unsaved"]


def test_any_one_damaged_value_costs_neither_the_board_nor_the_best():
    script = """for (const record of data) await take(record);
        const [whole, board] = [{ ...disk.values }, `${session.game.position.board}`];
        const { best } = session;
        const outcomes = [];
        for (const key of Object.keys(whole)) {
            const text = whole[key];
            const altered = `${text.slice(0, -1)}0]`;
            for (const bad of [text.slice(0, -3), altered, "", "null", "42", "{}"]) {
                disk = mount(1, { ...whole, [key]: bad });
                const noticed = damagedKeys().length;
                session = open();
                const same = `${session.game.position.board}` === board && session.best === best;
                const kind = key.split(":")[2];
                outcomes.push([kind, noticed, same, heads().length, damagedKeys().length]);
            }
        }
        return outcomes;"""
    outcomes = run(script, [shortened("16384-4x4.json", 2000), shortened("win-4x4.json", 1100)])
    assert {kind for kind, *_ in outcomes} == {"size", "current", "game", "piece", "best"}
    assert {tuple(rest) for _, *rest in outcomes} == {(1, True, 2, 0)}


def test_quick_restarts_push_out_neither_a_long_game_nor_the_best():
    script = """for (const record of data) await take(record);
        for (let restarts = 0; restarts < 100; restarts++) {
            session.restart();
            await play(2);
            tidy();
        }
        return [heads().map((head) => head.length), results().length];"""
    records = [*FINISHED, shortened("win-4x4.json", 100)]
    lengths, results = run(script, records)
    best = max(range(4), key=lambda seed: random_game(4, seed).end().score)
    assert {100, len(FINISHED[best]["moves"]) // 2} <= set(lengths)
    assert 20 <= len(lengths) <= 62
    assert results == 105


def test_data_of_a_newer_version_is_left_alone():
    script = """disk.values["2048z:2:game:abc"] = "from the future";
        disk.quota = 6000;
        session = open();
        await take(data);
        return [disk.values["2048z:2:game:abc"], damagedKeys(), news.includes("trimmed")];"""
    assert run(script, shortened(MARATHON, 5000)) == ["from the future", [], True]


def test_the_frozen_sample_of_version_1_opens_whole():
    script = """disk = mount(0, data);
        const damaged = damagedKeys();
        session = open();
        return [damaged, toRecord(session.game).moves, session.game.canRedo, session.best,
            heads().map((head) => head.played), results().length];"""
    sample = json.loads((Path(__file__).parent / "storage-v1.json").read_text())
    moves = reference("win-4x4.json")["moves"]
    assert run(script, sample) == [[], moves[:-2], True, 25216, [1260, 236], 3]


def test_a_tab_that_slept_through_many_reloads_follows_without_a_fork():
    script = """await play(3);
        const sleeper = session;
        for (let reloads = 0; reloads < 12; reloads++) {
            session = open();
            await play(1);
        }
        return [sleeper.follow().head.played, heads().length];"""
    assert run(script) == [15, 1]


def test_another_persons_games_push_out_none_of_ours():
    script = """const { write } = await load("static/game/storage.js");
        for (let games = 0; games < 70; games++) {
            session.restart();
            await play(1);
            if (games > 4) write(`owner:${session.game.head.id}`, "someone else");
        }
        tidy();
        return heads().length;"""
    assert run(script) == 70


def test_a_backup_restores_after_the_moves_to_redo_were_given_up():
    script = """const { backUp, restore } = await load("static/game/games/backup.js");
        await take(data);
        for (let undos = 0; undos < 5; undos++) session.undo();
        delete disk.values[`2048z:1:piece:${session.game.head.id}:1`];
        const file = new Blob([JSON.stringify(backUp())]);
        disk = mount();
        await restore(file);
        return open().game.head.played;"""
    assert run(script, shortened(MARATHON, 515)) == 510
