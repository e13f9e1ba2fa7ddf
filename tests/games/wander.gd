## Paces a hall in the project's main scene, and prints the monsters that were met and what came of each guess.
extends SceneTree

const Party := preload("res://addons/thinwall/party.gd")

var _met: Dictionary = {}


func _initialize() -> void:
	var main := (load("res://main.tscn") as PackedScene).instantiate()
	var heard: Array[String] = []
	root.add_child(main)
	await process_frame
	var party: Party = main.get_node("Party")
	party.fight.connect(_on_fight.bind(party))
	seed(1)
	for move: String in OS.get_cmdline_user_args()[0].repeat(OS.get_cmdline_user_args()[1].to_int()):
		party.is_held = false
		party.play(move)
	for typed in OS.get_cmdline_user_args().slice(2):
		party.is_held = false
		party.play("use")
		(main.get_node("%Riddle") as LineEdit).text_submitted.emit(typed.uri_decode())
		heard.append((main.get_node("%Story") as Label).text.rsplit("\n")[-1])
	print(JSON.stringify({"met": _met, "heard": heard}))
	quit()


func _on_fight(action: Dictionary, party: Party) -> void:
	if action["wandering"]:
		var where := "%d %s" % [party.game.at.x, action["monsters"][0]["row"]]
		_met[where] = _met.get(where, 0) + 1
