## Makes the tours of write-quests with the add-on's party, and prints each line as that does.
extends SceneTree

const Dungeon := preload("res://addons/thinwall/dungeon.gd")
const Game := preload("res://addons/thinwall/game.gd")
const Party := preload("res://addons/thinwall/party.gd")


## It moves as ever, with nothing to draw.
class Tourist:
	extends Party

	func _show(_stepped: Vector3i, _has_turned := false) -> void:
		pass


func _initialize() -> void:
	var party := Tourist.new()
	party.dungeon = Dungeon.new()
	for quest: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0])):
		party.dungeon.adventure = quest
		party._take(Game.new(quest))
		for line: String in quest["tour"]:
			var command := line.get_slice(" ", 0)
			match command:
				"forward":
					party.step(0)
				"right":
					party.turn(1)
				"back":
					party.step(2)
				"search":
					party.search()
					if not party.restore(party.save()):
						push_error("The game is not restored.")
				_:
					party.play(command)
			var state := "%s %d %d" % [Game.spell(party.game.at), party.facing, int(party.list_moves().has("out"))]
			print("tour: %s %s" % [command, state if party.game.at != Game.OUTSIDE and party.game.status == "playing" else "-"])
	party.dungeon.free()
	party.free()
	quit()
