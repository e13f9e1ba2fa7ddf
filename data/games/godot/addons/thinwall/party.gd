## Walks the grid of a ThinwallDungeon, and tells what happens through its signals. Give it a camera and a light as
## children. It reads the arrows, W, A, S, D, Q, E, Space and U unless `reads_keys` is off.
##
## SPDX-License-Identifier: MIT
class_name ThinwallParty
extends Node3D

## Everything, as game.gd describes it. The signals after this one are its common cases.
signal happened(type: String, details: Dictionary)
## A sign's or an ending's words have no speaker.
signal message(text: String, speaker: String)
## The rules take every fight as won. Set `is_held` for as long as yours lasts. A wandering monster comes as a fight too,
## whose "wandering" is true.
signal fight(action: Dictionary)
signal chest(action: Dictionary)
signal custom(action_name: String, values: Variant)
signal key_changed(key: String, value: int, before: int)
## After each command, when the offers and the question may be new.
signal moved
## With "finished" or "lost".
signal ended(status: String)

const Dungeon := preload("dungeon.gd")
const Game := preload("game.gd")

const STEP_KEYS: Dictionary = {KEY_UP: 0, KEY_W: 0, KEY_D: 1, KEY_DOWN: 2, KEY_S: 2, KEY_A: 3}
const TURN_KEYS: Dictionary = {KEY_RIGHT: 1, KEY_E: 1, KEY_LEFT: 3, KEY_Q: 3}
const SPINS: Array[String] = ["random", "right", "around", "left"]
const ARTICLE := r"^\s*((the|an?|some|les?|la|une?|des|du|de\s+la)\s|(de\s+)?l')(?=\s*\S)"
const SPARE := r"(?<=\S)[\s.,;:!?。]+$|\s"

@export var dungeon: Dungeon
@export var reads_keys := true
@export_range(0.0, 1.0) var stride_seconds := 0.19
## One of the adventure's languages, or empty for its own.
@export var language := ""

## An index into Game.SIDES.
var facing := 0
## While this is on, commands do nothing.
var is_held := false
var game: Game:
	get:
		return dungeon.game

var _arrived := false
var _fought := false
var _passed := false
## Where a search has shown a secret door that is written as a `pass`, such as "3,4,2/north".
var _secrets := PackedStringArray()
var _tween: Tween


## Begins a new game at the first entrance.
func start() -> void:
	_take(Game.new(dungeon.adventure))
	play(game.moves()[0])


func save() -> String:
	return "%d%s;%s" % [facing, " ".join(_secrets), game.save()]


## Returns false if the text is not a saved game of this adventure.
func restore(saved: String) -> bool:
	var restored := Game.new(dungeon.adventure)
	if not restored.restore(saved.get_slice(";", 1)):
		return false
	_take(restored)
	facing = saved.left(1).to_int() % 4
	_secrets = saved.get_slice(";", 0).substr(1).split(" ", false)
	_show(Vector3i.ZERO)
	return true


## Takes a step, so many quarter turns clockwise from the way that it faces. A secret door that it has found before
## is searched for on the way.
func step(turns: int) -> void:
	if game.at == Game.OUTSIDE:
		return
	var side := (facing + turns) % 4
	var to := game.beyond(game.at, side)
	var stairs := _get_ahead("archways")
	if turns == 0 and stairs and game.can("go:" + stairs):
		play("go:" + stairs)
		return
	if not _offers_pass(side) and _secrets.has(_name_side(side)):
		play("search:" + Game.SIDES[side].left(1))
	play("go:" + Game.spell(to) if _offers_pass(side) else Game.SIDES[side].left(1))


func turn(turns: int) -> void:
	if not is_held:
		facing = (facing + turns) % 4
		_look()
		_show(Vector3i.ZERO, true)


func search() -> void:
	play("search:" + Game.SIDES[facing].left(1))


## The moves to offer a player: those of `game.moves()`, but for going outside where that could change nothing.
func list_moves() -> Array[String]:
	var moves := game.moves()
	var outside: Dictionary = game.adventure["party"]["outside"]
	if game.exit.is_empty() and not outside.get(Game.spell(game.at), false):
		moves.erase("out")
	return moves


## Makes any move, such as one of `list_moves()`. Returns whether it was available.
func play(move: String) -> bool:
	var from := game.at
	var faced := facing
	if is_held or not game.can(move):
		return false
	if move.begins_with("in:"):
		facing = Game.SIDES.find(dungeon.adventure["entrances"][move.to_int() - 1]["facing"])
	_arrived = false
	_fought = false
	_passed = false
	var is_ride := game.offers.keys().any(_is_ride.bind(move))
	game.move(move)
	if _passed and move.begins_with("search:"):
		_note_secret("nesw".find(move.right(1)))
	if is_ride and game.at != Game.OUTSIDE and _get_ahead("turns"):
		facing = Game.SIDES.find(_get_ahead("turns"))
	if _arrived or facing != faced:
		_look()

	var side := ["n", "e", "s", "w"].find(move)
	var has_stepped := side >= 0 and _arrived and game.at == game.beyond(from, side)
	if has_stepped and not _fought:
		_meet_wanderers()
	_show(Game.STEPS[side] if has_stepped else Vector3i.ZERO)
	return true


## Answers a riddle, and returns whether that was one of its answers. They are tried as they are, then without
## capitals, accents, spaces and closing punctuation, and then without an article too.
func answer(typed: String) -> bool:
	var choices := Game.list(game.question, "choices")
	for spare: String in ["", SPARE, ARTICLE + "|" + SPARE]:
		for index in choices.size():
			var choice: Dictionary = choices[index]
			if _fold(tell(choice), spare) == _fold(typed, spare) and play("answer:%d" % (index + 1)):
				return true
	return false


## In the party's language: the text of an action or an answer, or the name of a key, a floor or a row.
func tell(record: Dictionary, field := "text") -> String:
	var languages: Dictionary = record.get("translations", {})
	var texts: Dictionary = languages.get(language, {})
	return str(texts.get(field, record.get(field, "")))


func _unhandled_key_input(event: InputEvent) -> void:
	var code := (event as InputEventKey).physical_keycode
	if not reads_keys or not event.is_pressed() or (event.is_echo() and _tween and _tween.is_running()):
		return
	var steps: int = STEP_KEYS.get(code, -1)
	var turns: int = TURN_KEYS.get(code, -1)
	if steps >= 0:
		step(steps)
	elif turns >= 0:
		turn(turns)
	elif code == KEY_SPACE:
		search()
	elif code == KEY_U:
		play("use")


func _take(new_game: Game) -> void:
	dungeon.game = new_game
	is_held = false
	_secrets.clear()
	game.happened.connect(_on_happened)


## What the adventure's "turns" or "archways" has for the party's tile and facing, or nothing.
func _get_ahead(table: String) -> String:
	var tiles: Dictionary = game.adventure["party"][table]
	var sides: Dictionary = tiles.get(Game.spell(game.at), {})
	return sides.get(Game.SIDES[facing], "")


func _name_side(side: int) -> String:
	return "%s/%s" % [Game.spell(game.at), Game.SIDES[side]]


func _offers_pass(side: int) -> bool:
	var offer: Dictionary = game.offers.get(game.beyond(game.at, side), {})
	return offer.get("do") == "pass"


## It is told as the finding of a hidden gate is.
func _note_secret(side: int) -> void:
	if _offers_pass(side) and not _secrets.has(_name_side(side)):
		_secrets.append(_name_side(side))
		happened.emit("find", {"x": game.at.x, "y": game.at.y, "floor": game.at.z, "side": Game.SIDES[side]})


## Whether a move takes the offer that leads there, and that is no secret door.
func _is_ride(to: Vector3i, move: String) -> bool:
	return move == "go:" + Game.spell(to) and game.offers[to]["do"] != "pass"


## A party that has come to face a side sees it unasked, unless that could change a key or win.
func _look() -> void:
	if game.at != Game.OUTSIDE and not game.needs_look(facing):
		game.move("face:" + Game.SIDES[facing].left(1))


func _meet_wanderers() -> void:
	var index := Game.number(game.tile(game.at), "wandering", -1)
	var palette: Dictionary = game.adventure["palettes"][index] if index >= 0 else {}
	if randi() % 100 >= Game.number(palette, "wandering_chance"):
		return
	var met: Dictionary = {}
	var weights := 0
	# Each takes the place of those before it by its share of the weights so far.
	for monster: Dictionary in Game.list(palette, "wandering"):
		weights += Game.number(monster, "weight")
		if randi() % weights < Game.number(monster, "weight"):
			met = {"table": monster["table"], "row": monster["row"], "count": 1}
	_on_happened("combat", {"do": "combat", "enemies": 1, "monsters": [met], "wandering": true})


## Godot would strip the marks of other scripts too, where they tell one word from another.
func _fold(text: String, spare: String) -> String:
	var plain := ""
	if spare.is_empty():
		return text
	for letter in text:
		var is_kept := letter > "\u0500" and letter < "\u1e00" or letter > "\u3000" and letter < "\uff00"
		plain += letter if is_kept else TextServerManager.get_primary_interface().strip_diacritics(letter)
	plain = plain.to_lower().replace("’", "'").replace("œ", "oe").replace("ß", "ss")
	return RegEx.create_from_string(spare).sub(plain, "", true)


## It glides in from one step back, which also serves across the rim of a floor that wraps.
func _show(stepped: Vector3i, has_turned := false) -> void:
	var angle := -PI / 2 * facing
	if game.at != Game.OUTSIDE:
		var goal := dungeon.locate(game.at)
		dungeon.shown_floor = game.at.z
		if _tween:
			_tween.kill()
		global_position = dungeon.to_global(goal - Vector3(stepped.x, 0, stepped.y))
		rotation.y = angle - angle_difference(rotation.y, angle) if has_turned else angle
		_tween = create_tween().set_parallel().set_trans(Tween.TRANS_SINE)
		_tween.tween_property(self, "global_position", dungeon.to_global(goal), stride_seconds)
		_tween.tween_property(self, "rotation:y", angle, stride_seconds)
	dungeon.refresh()
	moved.emit()


func _on_happened(type: String, details: Dictionary) -> void:
	happened.emit(type, details)
	match type:
		"arrive":
			_arrived = true
		"pass":
			_passed = true
		"message", "win", "npc":
			var character: Dictionary = details.get("character", {})
			message.emit(tell(details), tell(details if details.has("name") else dungeon.find_row(character), "name"))
		"combat":
			_fought = true
			fight.emit(details)
		"chest":
			chest.emit(details)
		"custom":
			custom.emit(details.get("name", ""), details.get("values"))
		"key":
			key_changed.emit(details["key"], details["value"], details["before"])
		"spinner":
			var turns := SPINS.find(details.get("turn", "random"))
			facing = (facing + (turns if turns > 0 else randi() % 4)) % 4
		"finish", "lose":
			ended.emit(game.status)
