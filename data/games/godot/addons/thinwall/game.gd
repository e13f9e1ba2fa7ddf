## The rules of play of a Thinwall adventure. A place is a Vector3i of x, y and the floor. Floors, entrances and answers
## count from 1.
##
## SPDX-License-Identifier: MIT
@tool
extends RefCounted

## An action that runs has its "do" as its type, such as "message", "combat", "chest" or "custom", and its parameters as
## its details. The other types are "arrive", "key" (it has a new value), "fire" (a rule's `then` begins), "refuse" (a
## lock failed), "bump", "find" (a hidden gate), "cross" (an open gate), "spend", "answer", "finish" and "lose".
signal happened(type: String, details: Dictionary)

const SIDES: Array[String] = ["north", "east", "south", "west"]
const STEPS: Array[Vector3i] = [Vector3i(0, -1, 0), Vector3i(1, 0, 0), Vector3i(0, 1, 0), Vector3i(-1, 0, 0)]
const OUTSIDE := Vector3i(0, 0, 0)
const MOST_FORCED := 65535

## The contents of adventure.json.
var adventure: Dictionary
## "playing", "finished" or "lost".
var status := "playing"
var at := OUTSIDE
## The action that offers each place, for stairs, elevators, secret doors and the like.
var offers: Dictionary = {}
## The action that offers a way out, and the open question. Each is empty if there is none.
var exit: Dictionary = {}
var question: Dictionary = {}

var _values: Dictionary = {}
var _marks: Dictionary = {}  # the once rules that are spent, and the gates that were found or paid for
var _keys: Dictionary = {}
var _rules: Dictionary = {}
var _gates: Dictionary = {}
var _forced := OUTSIDE


## Reads adventure.json. The result is empty if that fails.
static func read(path: String) -> Dictionary:
	var parsed: Variant = JSON.parse_string(FileAccess.get_file_as_string(path))
	return parsed if parsed is Dictionary else {}


## The place of an entrance, a gate or a destination.
static func place_of(record: Dictionary) -> Vector3i:
	return Vector3i(number(record, "x"), number(record, "y"), number(record, "floor"))


## JSON's numbers are floats in Godot.
static func number(record: Dictionary, name: String, otherwise := 0) -> int:
	var value: float = record.get(name, otherwise)
	return int(value)


static func list(record: Dictionary, name: String) -> Array:
	return record.get(name, [])


static func spell(place: Vector3i) -> String:
	return "%d,%d,%d" % [place.x, place.y, place.z]


## Starts a game, with the party outside.
func _init(contents: Dictionary) -> void:
	adventure = contents
	for declared: Dictionary in list(adventure, "keys"):
		_keys[declared["name"]] = declared
		_values[declared["name"]] = number(declared, "start")
	for event: Dictionary in list(adventure, "events"):
		_rules[number(event, "id")] = event["rules"]
	for record: Dictionary in list(adventure, "gates"):
		var side := SIDES.find(record["side"])
		_gates[[place_of(record), side]] = record
		_gates[[beyond(place_of(record), side), (side + 2) % 4]] = record


# Reading the game. Sides are indices into SIDES.


func key(name: String) -> int:
	return _values.get(name, 0)


## The value of each key that is not 0.
func keys() -> Dictionary:
	var held: Dictionary = {}
	for name: String in _values:
		if key(name) > 0:
			held[name] = key(name)
	return held


## Empty where there is none.
func tile(place: Vector3i) -> Dictionary:
	var floors := list(adventure, "floors")
	if place.z < 1 or place.z > floors.size():
		return {}
	var level: Dictionary = floors[place.z - 1]
	if not Rect2i(0, 0, number(level, "width"), number(level, "height")).has_point(Vector2i(place.x, place.y)):
		return {}
	return level["tiles"][place.y][place.x]


func is_open(place: Vector3i) -> bool:
	return not tile(place).is_empty() and not tile(place).get("solid", false)


## The place across a side. Past the rim of a floor that does not wrap, it has no tile.
func beyond(place: Vector3i, side: int) -> Vector3i:
	var level: Dictionary = adventure["floors"][place.z - 1]
	var to := place + STEPS[side]
	if level["wrap"]:
		return Vector3i(posmod(to.x, number(level, "width")), posmod(to.y, number(level, "height")), to.z)
	return to


## Empty where there is none.
func gate(place: Vector3i, side: int) -> Dictionary:
	return _gates.get([place, side], {})


## "hidden", "shut", "open", or "unpaid" for one that lets the party through and takes its key.
func gate_state(record: Dictionary) -> String:
	if record.get("hidden", false) and not _marks.has(_gate_mark("found", record)):
		return "hidden"
	if _marks.has(_gate_mark("paid", record)):
		return "open"
	if not holds(record.get("opens", record.get("spends"))):
		return "shut"
	return "unpaid" if record.has("spends") else "open"


## Whether a once rule of a tile, counted from 0, has fired there.
func is_spent(place: Vector3i, rule: int) -> bool:
	return _marks.has(_once_mark(place, rule))


## A condition without a name gives `blank`, so that it decides nothing in its group.
func holds(condition: Variant, blank := true) -> bool:
	if condition is Array:
		var members: Array = condition
		return members.all(holds.bind(true))
	if condition is String:
		return holds({"key": condition}, blank)
	var test: Dictionary = condition if condition is Dictionary else {}
	if test.has("any"):
		return list(test, "any").any(holds.bind(false))
	var name: String = test.get("key", "")
	if name.is_empty():
		return blank
	return key(name) >= number(test, "min", 0 if test.has("max") else 1) and key(name) <= number(test, "max", 255)


## Whether facing that side could change a key or win. A game then offers "Look", and does not face it unasked.
func needs_look(side: int) -> bool:
	for index in _list_rules("face", side):
		var rule: Dictionary = _get_rules()[index]
		for action: Dictionary in list(rule, "then") + list(rule, "else"):
			if action["do"] == "win" or (action["do"] in ["give", "take", "set", "toggle"] and action.get("key", "")):
				return true
	return false


## The in, answer, go and out moves that are available. Steps, face, search and use always are, inside.
func moves() -> Array[String]:
	var all: Array[String] = []
	for index in list(adventure, "entrances").size():
		all.append("in:%d" % (index + 1))
	for index in list(question, "choices").size():
		all.append("answer:%d" % (index + 1))
	for to: Vector3i in offers:
		all.append("go:" + spell(to))
	all.append("out")
	return all.filter(can)


# Moves, such as "in:1", "e", "face:n", "search:n", "use", "go:2,0,1", "answer:1" and "out".


func can(written: String) -> bool:
	return _plan(written).is_valid()


## Returns false, and changes nothing, if the move is not available.
func move(written: String) -> bool:
	var plan := _plan(written)
	if not plan.is_valid():
		return false
	plan.call()
	if status != "playing":
		happened.emit("lose" if status == "lost" else "finish", {})
	return true


func _plan(written: String) -> Callable:
	var verb := written.to_lower().get_slice(":", 0)
	var detail := written.to_lower().substr(verb.length() + 1)
	var side := ["n", "e", "s", "w"].find(detail if detail else verb)
	var plan := Callable()
	if status != "playing":
		return plan
	if at == OUTSIDE:
		var entrance := _pick(list(adventure, "entrances"), detail)
		if verb == "in" and is_open(place_of(entrance)):
			plan = _arrive.bind(place_of(entrance), 0)
	elif side >= 0 and not detail:
		plan = _step.bind(side)
	elif side >= 0 and verb in ["face", "search"]:
		plan = _search.bind(side) if verb == "search" else _fire.bind(verb, side)
	elif verb == "use" and not detail:
		plan = _fire.bind(verb, -1)
	elif verb == "out" and not detail and (exit or list(adventure, "entrances").map(place_of).has(at)):
		plan = _leave
	elif verb == "go" and offers.keys().map(spell).has(detail):
		plan = _arrive.bind(offers.keys()[offers.keys().map(spell).find(detail)], 0)
	elif verb == "answer" and detail.is_valid_int() and detail.to_int() in range(1, list(question, "choices").size() + 1):
		var choice := _pick(list(question, "choices"), detail)
		if holds(choice.get("needs")):
			plan = _answer.bind(choice)
	return plan


func _pick(records: Array, written: String) -> Dictionary:
	var index := written.to_int() - 1 if written.is_valid_int() else -1
	return records[index] if index >= 0 and index < records.size() else {}


func _leave() -> void:
	if exit and adventure["finish"] == "exit":
		status = "finished"
	else:
		at = OUTSIDE
	_clear_offers()


func _answer(choice: Dictionary) -> void:
	var asking: Dictionary = {}
	for rule: Dictionary in _get_rules():
		if _find(_list_actions([rule]), question) >= 0:
			asking = rule
	question = {}
	happened.emit("answer", choice)
	_run(list(choice, "then"), asking, true)
	if _forced != OUTSIDE:
		_arrive(_forced, 1)


func _search(side: int) -> void:
	var record := gate(at, side)
	if record and gate_state(record) == "hidden":
		_marks[_gate_mark("found", record)] = true
		happened.emit("find", record)
	_fire("search", side)


func _step(side: int) -> void:
	var record := gate(at, side)
	var state := gate_state(record) if record else ""
	var edge: String = tile(at)[SIDES[side]]
	var is_clear := state != "hidden" if record else edge in ["nothing", "door"]
	if state == "shut":
		happened.emit("refuse", record)
		return
	if is_clear and edge == "door" and not _open_door(side):
		return
	if not is_clear or not is_open(beyond(at, side)):
		happened.emit("bump", {"side": SIDES[side]})
		return
	if state == "unpaid":
		var spent: String = record["spends"]
		_marks[_gate_mark("paid", record)] = true
		happened.emit("spend", record)
		_set_key(spent, key(spent) - 1)
	elif record:
		happened.emit("cross", record)
	_arrive(beyond(at, side), 0)


## Fires a door's rules. The party goes on unless a lock failed, or they changed what is on offer or asked.
func _open_door(side: int) -> bool:
	var before := [offers.size(), exit.is_empty()]
	var asked := question
	var passed := _fire("open", side)
	return passed and status == "playing" and before == [offers.size(), exit.is_empty()] and is_same(asked, question)


## Arrives on a tile, and on every one that the party is then forced to. `count` is how many forced moves led there.
func _arrive(to: Vector3i, count: int) -> void:
	_forced = to
	while _forced != OUTSIDE:
		at = _forced
		_forced = OUTSIDE
		_clear_offers()
		if count == MOST_FORCED:
			status = "lost"
			return
		happened.emit("arrive", {"at": at})
		_fire("enter", -1)
		count += 1


# Rules.


func _get_rules() -> Array:
	return _rules.get(number(tile(at), "event"), [])


## The indices of the rules of the party's tile that a trigger fires.
func _list_rules(trigger: String, side: int) -> Array[int]:
	var fired: Array[int] = []
	var rules := _get_rules()
	for index in rules.size():
		var rule: Dictionary = rules[index]
		var suits: bool = side < 0 or rule.get("side", SIDES[side]) == SIDES[side]
		if rule["when"] == trigger and suits and not is_spent(at, index):
			fired.append(index)
	return fired


## Every action of some rules, those of answers too.
func _list_actions(rules: Array) -> Array:
	var all: Array = []
	for rule: Dictionary in rules:
		for action: Dictionary in list(rule, "then") + list(rule, "else"):
			all.append(action)
			if action["do"] == "ask":
				all += _list_actions(list(action, "choices"))
	return all


## Two actions may be equal, and still not the same one.
func _find(actions: Array, action: Dictionary) -> int:
	for index in actions.size():
		if is_same(actions[index], action):
			return index
	return -1


## Returns whether no lock failed.
func _fire(trigger: String, side: int) -> bool:
	var passed := true
	for index in _list_rules(trigger, side):
		var rule: Dictionary = _get_rules()[index]
		var is_unlocked := holds(rule.get("needs"))
		if is_unlocked and rule.get("once", false):
			_marks[_once_mark(at, index)] = true
		passed = passed and is_unlocked
		happened.emit("fire" if is_unlocked else "refuse", rule)
		if not _run(list(rule, "then" if is_unlocked else "else"), rule, trigger == "enter"):
			break
	return passed


## With `forces`, a teleport or a chute happens at once. Returns false if an action ends the firing.
func _run(actions: Array, rule: Dictionary, forces: bool) -> bool:
	for action: Dictionary in actions:
		var type: String = action["do"]
		var name := str(action.get("key", ""))
		happened.emit(type, action)
		match type:
			"give":
				_set_key(name, key(name) + number(action, "count", 1))
			"take":
				_set_key(name, key(name) - number(action, "count", 1))
			"set":
				_set_key(name, number(action, "value", 1))
			"toggle":
				_set_key(name, 0 if key(name) > 0 else 1)
			"exit":
				exit = action
			"ask":
				question = action
			"stairs":
				_offer(_get_destination(action), action)
			"pass":
				_offer(beyond(at, SIDES.find(rule.get("side", "north"))), action)
			"elevator":
				for stop: float in list(action, "stops"):
					if int(stop) != at.z:
						_offer(Vector3i(at.x, at.y, int(stop)), action)
			"teleport", "chute":
				if not forces:
					_offer(_get_destination(action), action)
				elif is_open(_get_destination(action)):
					_forced = _get_destination(action)
				else:
					_end("lost")
				return false
			"win":
				_end("finished")
				return false
	return true


func _get_destination(action: Dictionary) -> Vector3i:
	var to: Dictionary = action.get("to", {})
	return place_of(to) if to else at + Vector3i(0, 0, number(action, "floors", 1))


func _offer(to: Vector3i, action: Dictionary) -> void:
	if is_open(to) and not offers.has(to):
		offers[to] = action


func _set_key(name: String, wanted: int) -> void:
	var declared: Dictionary = _keys.get(name, {"fixed": true})
	var before := key(name)
	var value := before if declared["fixed"] else clampi(wanted, 0, number(declared, "max"))
	if value != before:
		_values[name] = value
		happened.emit("key", {"key": name, "value": value, "before": before})


func _gate_mark(what: String, record: Dictionary) -> String:
	return "%s %s %s" % [what, spell(place_of(record)), record["side"]]


func _once_mark(place: Vector3i, rule: int) -> String:
	return "once %s %d" % [spell(place), rule]


func _clear_offers() -> void:
	offers = {}
	exit = {}
	question = {}


func _end(ending: String) -> void:
	status = ending
	_clear_offers()


# Saved games.


## The game as text, for restore().
func save() -> String:
	var actions := _list_actions(_get_rules())
	var offered: Dictionary = {}
	for to: Vector3i in offers:
		var action: Dictionary = offers[to]
		offered[to] = _find(actions, action)
	var state := var_to_bytes([status, at, _values, _marks, offered, _find(actions, exit), _find(actions, question)])
	var text := Marshalls.raw_to_base64(state)
	return _sign(text) + text


## Returns false, and changes nothing, if the text is damaged or is a game of another adventure.
func restore(saved: String) -> bool:
	var text := saved.strip_edges().substr(_sign("").length())
	if not saved.begins_with(_sign(text)):
		return false
	var state: Array = bytes_to_var(Marshalls.base64_to_raw(text))
	status = state[0]
	at = state[1]
	_values = state[2]
	_marks = state[3]
	var actions := _list_actions(_get_rules()) + [{}]  # so that -1 finds none
	offers = state[4]
	for to: Vector3i in offers:
		offers[to] = actions[offers[to]]
	exit = actions[state[5]]
	question = actions[state[6]]
	return true


func _sign(text: String) -> String:
	return (str(adventure["id"]) + text).md5_text()
