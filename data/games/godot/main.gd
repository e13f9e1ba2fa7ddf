## A starting point: it shows what the party's signals tell, and a button for each move on offer.
##
## SPDX-License-Identifier: MIT
extends Node3D

const Game := preload("res://addons/thinwall/game.gd")
const Party := preload("res://addons/thinwall/party.gd")

const MOST_LINES := 5

var _lines: Array[String] = []

@onready var party: Party = $Party
@onready var status: Label = %Status
@onready var story: Label = %Story
@onready var offers: Container = %Offers
@onready var riddle: LineEdit = %Riddle


func _ready() -> void:
	party.message.connect(_on_message)
	party.fight.connect(_on_fight)
	party.key_changed.connect(_on_key_changed)
	party.happened.connect(_on_happened)
	party.moved.connect(_show)
	riddle.text_submitted.connect(_on_answer)
	get_window().title = party.tell(party.dungeon.adventure, "title")
	party.start()


func _say(text: String) -> void:
	_lines.append(text)
	story.text = "\n".join(_lines.slice(-MOST_LINES))


func _on_message(text: String, speaker: String) -> void:
	_say(speaker + ": " + text if speaker else text)


## Your own fight goes here.
func _on_fight(action: Dictionary) -> void:
	var names: Array[String] = []
	for monster: Dictionary in Game.list(action, "monsters"):
		names.append("%s × %d" % [party.tell(party.dungeon.find_row(monster), "name"), Game.number(monster, "count", 1)])
	_say(tr("A fight! %s") % (", ".join(names) if names else tr("Enemies: %d") % Game.number(action, "enemies")))
	party.is_held = true


func _on_key_changed(key: String, value: int, before: int) -> void:
	if not _list_items().has(key):
		_say(tr("Something moves."))
	elif value > before:
		_say(tr("New in your pack: %s") % _list_items()[key])


func _on_happened(type: String, details: Dictionary) -> void:
	match type:
		"ask":
			_say(party.tell(details))
		"chest":
			_say(tr("You open a chest. %s") % party.tell(details, "contents"))
		"trap":
			_say(tr("A trap! Damage: %d") % Game.number(details, "damage"))
		"find":
			_say(tr("You find a secret door."))
		"refuse":
			if not details.has("when"):
				_say(tr("It does not open."))
		"finish", "lose":
			_say(tr("The End") if type == "finish" else tr("The party is lost."))


func _on_answer(typed: String) -> void:
	riddle.clear()
	riddle.release_focus()
	if not party.answer(typed):
		_say(tr("Nothing happens."))


## What each key that is no switch is called.
func _list_items() -> Dictionary:
	var items: Dictionary = {}
	for key: Dictionary in party.game.adventure["keys"]:
		if not key["switch"]:
			items[key["name"]] = party.tell(key, "name")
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
			return tr("Leave") if party.game.exit else tr("Go Outside")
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
	for key: String in game.keys():
		if items.has(key):
			held.append(items[key])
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
