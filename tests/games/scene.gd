## Plays moves in the project's main scene, through its party, and prints what became of the game and the scene.
extends SceneTree

const Dungeon := preload("res://addons/thinwall/dungeon.gd")
const Party := preload("res://addons/thinwall/party.gd")


func _initialize() -> void:
	var main := (load("res://main.tscn") as PackedScene).instantiate()
	var heard: Dictionary = {}
	root.add_child(main)
	await process_frame
	var party: Party = main.get_node("Party")
	var dungeon: Dungeon = main.get_node("Dungeon")
	party.happened.connect(func(type: String, _details: Dictionary) -> void: heard[type] = true)
	if ResourceLoader.exists("res://own.tscn"):
		dungeon.row_scenes = {"Skeleton": load("res://own.tscn")}
		party.start()

	for move in OS.get_cmdline_user_args().slice(1):
		party.is_held = false
		if not party.play(move) or not party.restore(party.save()):
			printerr("%s is not available" % move)
	var states: Dictionary = {}
	for thing in get_nodes_in_group("thinwall_things"):
		states[thing.name] = thing.get("state")
	print(
		JSON.stringify(
			{
				"status": party.game.status,
				"heard": heard.keys(),
				"lines": main.get("_lines"),
				"states": states,
				"own": main.find_children("Own*", "", true, false).size(),
				"bodies": dungeon.find_children("", "StaticBody3D", true, false).size(),
			}
		)
	)
	quit()
