from config.joining import CORE, CORE_PARTS, joined


def test_a_stylesheet_takes_in_its_imports_at_any_depth():
    files = {"a/one.css": '@import "../b/two.css";1', "b/two.css": '@import "end.css";2'}
    assert joined("a/one.css", (files | {"b/end.css": "3"}).get) == "321"


def test_the_core_is_its_parts_in_order_without_their_imports_of_each_other():
    files = {name: f'import {{\n  a,\n}} from "./storage.js";<{name}>' for name in CORE_PARTS}
    assert joined(CORE, files.get) == "\n".join(f"<{name}>" for name in CORE_PARTS)


def test_other_modules_import_a_part_from_the_core():
    source = 'import { $ } from "../page.js";\nimport { a } from "./page.js";'
    served = joined("game/sync/api.js", lambda name: source)
    assert served == 'import { $ } from "./../core.js";\nimport { a } from "./page.js";'
