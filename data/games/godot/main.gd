## A starting point: it shows what the party's signals tell, and a button for each move on offer.
##
## SPDX-License-Identifier: MIT
extends Node3D

const Game := preload("res://addons/thinwall/game.gd")
const Party := preload("res://addons/thinwall/party.gd")

const MOST_LINES := 5
## What is said of a lock, by how it looks: that it refuses, needs an item, opens and shuts.
const LOCKS: Dictionary = {
	"door": ["The door does not open.", "The door needs “%s”.", "A door unlocks.", "A door locks."],
	"wall": ["", "The wall needs “%s” to open.", "A wall slides open.", "A wall slides shut."],
	"grid": ["Bars block the way.", "The bars need “%s” to rise.", "Bars rise.", "Bars fall."],
	"nothing": ["Bars block the way.", "The gate needs “%s”.", "Bars rise.", "Bars fall."],
}

var _lines: Array[String] = []
var _last_type := ""
var _has_switched := false
var _gate_states: Array = []

@onready var party: Party = $Party
@onready var status: Label = %Status
@onready var story: Label = %Story
@onready var offers: Container = %Offers
@onready var riddle: LineEdit = %Riddle


func _ready() -> void:
	party.message.connect(_on_message)
	party.fight.connect(_on_fight)
	party.happened.connect(_on_happened)
	party.moved.connect(_show)
	riddle.text_submitted.connect(_on_answer)
	get_window().title = party.tell(party.dungeon.adventure, "title")
	party.start()


func _say(text: String) -> void:
	if text:
		_lines.append(text)
		story.text = "\n".join(_lines.slice(-MOST_LINES))


func _on_message(text: String, speaker: String) -> void:
	_say(tr("%s: “%s”") % [speaker, text] if speaker and text else speaker + text)


## Your own fight goes here.
func _on_fight(action: Dictionary) -> void:
	var names := ", ".join(_name_rows(Game.list(action, "monsters")))
	var count := Game.number(action, "enemies")
	if action.has("wandering"):
		_say(tr("You meet a wandering monster: %s") % names)
	else:
		_say(tr_n("A fight against %d enemy", "A fight against %d enemies", count) % count)
		_say(tr("You face: %s") % names if names else "")
	party.is_held = true


func _on_happened(type: String, details: Dictionary) -> void:
	match type:
		"ask":
			_say(party.tell(details))
		"answer":
			var words := tr("The answer “%s” is accepted.") if riddle.visible else tr("You answer “%s”.")
			_say(words % party.tell(details))
		"chest":
			var contents := _name_rows(Game.list(details, "items"))
			if party.tell(details, "contents"):
				contents.append(party.tell(details, "contents"))
			_say(tr("A chest holds: %s") % ", ".join(contents) if contents else tr("You open a chest."))
		"trap":
			var trap := party.tell(details, "name") if details.get("name") else tr("A trap")
			var damage := Game.number(details, "damage")
			var harm := tr_n("%s: %d point of damage.", "%s: %d points of damage.", damage)
			_say(harm % [trap, damage] if damage else tr("%s: no damage.") % trap)
		"spinner":
			_say(tr("The floor spins."))
		"arrive":
			if _last_type in ["teleport", "chute"]:
				_say(tr("You are teleported.") if _last_type == "teleport" else tr("You fall down a chute."))
		"key":
			_tell_key(str(details["key"]), Game.number(details, "value"), Game.number(details, "before"))
		"fire":
			_tell_rule(details)
		"find":
			_say(tr("You find a secret door."))
		"cross":
			if _get_look(details) == "door" and not details.has("spends") and _name_item(details):
				_say(tr("You unlock the door with “%s”.") % _name_item(details))
		"refuse":
			if details.get("when", "open") == "open" and not details.has("else"):
				var words: Array[String] = []
				words.assign(Game.list(LOCKS, _get_look(details)))
				_say(tr(words[1]) % _name_item(details) if _name_item(details) else tr(words[0]))
		"finish", "lose":
			_say(tr("You have finished the adventure.") if type == "finish" else tr("The party is lost."))
	_last_type = type


func _tell_key(key: String, value: int, before: int) -> void:
	var item: Dictionary = _list_items().get(key, {})
	var called := party.tell(item, "name")
	if item.is_empty():
		_has_switched = true
	elif _last_type == "spend":
		_say(tr("You use “%s”.") % called)
	elif item["max"] == 1:
		_say((tr("You gain “%s”.") if value > before else tr("You lose “%s”.")) % called)
	else:
		var words := tr("You gain “%s” × %d, and have %d.") if value > before else tr("You lose “%s” × %d, and have %d.")
		_say(words % [called, absi(value - before), value])


## A rule that begins by working a switch is a plate, a button or a lever.
func _tell_rule(rule: Dictionary) -> void:
	for action: Dictionary in Game.list(rule, "then"):
		if action["do"] in ["set", "toggle"] and rule["when"] != "open":
			var by_hand := tr("You press the button.") if action["do"] == "set" else tr("You pull the lever.")
			_say(tr("A plate sinks under your feet.") if rule["when"] == "enter" else by_hand)
		if action["do"] != "message":
			return


## What the switches have done to the gates of the party's floor, which may be out of sight.
func _tell_gates() -> void:
	var gates := Game.list(party.game.adventure, "gates")
	var states := gates.map(party.game.gate_state)
	var lines: Dictionary = {}
	for index in _gate_states.size() if _has_switched else 0:
		var gate: Dictionary = gates[index]
		var change := [["shut", "open"], ["open", "shut"]].find([_gate_states[index], states[index]])
		if change >= 0 and Game.number(gate, "floor") == party.game.at.z:
			lines[LOCKS[_get_look(gate)][2 + change]] = true
	for line: String in lines.keys() if lines or not _has_switched else ["Something clicks."]:
		_say(tr(line))
	_gate_states = states
	_has_switched = false


func _on_answer(typed: String) -> void:
	riddle.clear()
	riddle.release_focus()
	if not party.answer(typed) and typed.strip_edges():
		_say(tr("You answer “%s”, and nothing happens.") % typed)


## Of a gate, or of a door's rule.
func _get_look(lock: Dictionary) -> String:
	return party.game.tile(Game.place_of(lock)).get(lock.get("side"), "door")


## The one item that a gate or a rule needs, or nothing. A switch's name is the designer's secret.
func _name_item(lock: Dictionary) -> String:
	var item: Dictionary = _list_items().get(lock.get("spends", lock.get("opens", lock.get("needs"))), {})
	return party.tell(item, "name")


func _name_rows(uses: Array) -> Array[String]:
	var names: Array[String] = []
	for use: Dictionary in uses:
		var count := Game.number(use, "count", 1)
		var row := party.dungeon.find_row(use)
		names.append((party.tell(row, "name") if row else str(use["row"])) + (" × %d" % count if count > 1 else ""))
	return names


## Each key that is no switch, by its name.
func _list_items() -> Dictionary:
	var items: Dictionary = {}
	for key: Dictionary in party.game.adventure["keys"]:
		if not key["switch"]:
			items[key["name"]] = key
	return items


func _name_floor(number: int) -> String:
	var level: Dictionary = party.game.adventure["floors"][number - 1]
	return party.tell(level, "name")


func _label(move: String) -> String:
	match move.get_slice(":", 0):
		"answer":
			var choice: Dictionary = party.game.question["choices"][move.to_int() - 1]
			return party.tell(choice)
		"go":
			var to := move.get_slice(",", 2).to_int()
			return tr("Go Through") if to == party.game.at.z else tr("Go to %s") % _name_floor(to)
		"out":
			return tr("Leave the Maze") if party.game.exit else tr("Go Outside")
	return tr("Come In")


## Enter takes the first offer.
func _add_offer(label: String, run: Callable) -> void:
	var button := Button.new()
	var enter := InputEventKey.new()
	button.text = label
	button.focus_mode = Control.FOCUS_NONE
	button.shortcut = Shortcut.new()
	enter.keycode = KEY_ENTER
	button.shortcut.events = [enter] if offers.get_child_count() == 0 else []
	button.pressed.connect(run, CONNECT_DEFERRED)
	offers.add_child(button)


func _win_fight() -> void:
	party.is_held = false
	_say(tr("You win the fight."))
	_show()


func _show() -> void:
	var game := party.game
	var items := _list_items()
	var held: Array[String] = []
	_tell_gates()
	for key: String in game.keys():
		var item: Dictionary = items.get(key, {})
		if item:
			held.append(party.tell(item, "name") + (" × %d" % game.key(key) if item["max"] > 1 else ""))
	status.text = "" if game.at == Game.OUTSIDE else "%s · %s" % [_name_floor(game.at.z), tr(Game.SIDES[party.facing])]
	status.text += "\n" + ", ".join(held)
	riddle.visible = game.question.get("typed", false)
	for button in offers.get_children():
		offers.remove_child(button)
		button.queue_free()

	if party.is_held:
		_add_offer(tr("Fight!"), _win_fight)
		return
	if game.status != "playing":
		_add_offer(tr("Start Again"), party.start)
	for move in party.list_moves():
		if not (riddle.visible and move.begins_with("answer:")):
			_add_offer(_label(move), party.play.bind(move))
	if game.status == "playing" and game.needs_look(party.facing):
		_add_offer(tr("Look"), party.play.bind("face:" + Game.SIDES[party.facing].left(1)))
