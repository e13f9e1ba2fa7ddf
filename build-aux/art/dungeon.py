"""The dungeon tileset: cold flagstones between warm walls, a crypt's furniture and a lava pit."""

from pixels import CLEAR, SHADE, TILE, Sprite, grid, sheet
from wilderness import FIRE, barrier, stones

FLOOR = grid("""
    MNNNNNNNNLNNNNML
    NMMMMMMMMLNMMMML
    NMMMMMMMMLMMMMML
    NMMNNMMMMLMMMMML
    MMMMMMMMMLMMMMLL
    MMMMMMMMMLLLLLLL
    MMMMMMMMMLMNNNML
    MMMMMMMMMLNMMMML
    MMMMMMMMLLNMMMML
    LLLLLLLLLLMMMMML
    MNNNNNNNMLMMMMML
    NMMMMMMMMLMMMMML
    MMMMMMMMMLMMMMML
    MMMMMMMMMLMMMMML
    LMMMMMMMMLMMMMLL
    LLLLLLLLLLLLLLLL
""")

WALL = grid("""
    GHHHHHHHG1GHHHG1
    HGGGGGGGF1HGGGF1
    HGGHGGGGF1HGGGF1
    HGGGGGGGF1HGGGF1
    GGGGGGFGF1GGGGF1
    GGGGGGGFF1GGGFF1
    EFFFFFFFE1EFFFE1
    1111111111111111
    GHHHG1GHHHHHHHG1
    HGGGF1HGGGGGGGF1
    HGGGF1HGGGGHHGF1
    HGGGF1GGGGGGGGF1
    GGFGF1GGFGGGGGF1
    GGGGF1GGGGGGGFF1
    EFFFE1EFFFFFFFE1
    #11111111111111#
""")

FACE = grid("""
    GFFFFFE1GFFFFFE1
    FFFFFEE1FFFFFFE1
    EEEEEEE1EEEEEEE1
    1111111111111111
    FFE1GGFFFFE1GFFF
    FFE1FFFFFFE1FFFF
    EEE1EEEEEEE1EEEE
    1111111111111111
    FFFFFFE1FFFFFFE1
    FFFEFEE1FFFFEEE1
    EEEEEEE1EEEEEEE1
    1111111111111111
    EEE1FFEEEEE1FEEE
    EEE1EEEEEEE1EEEE
    EE11EEEEEE11EEEE
    ################
""")

SKULL = grid("""
    .JJJI.
    J7JJIH
    J#J#IH
    IJ#IHG
    .JIIG.
    .I.H..
""")

MANACLES = grid("""
    54......54
    43......43
    .5......5.
    .3......3.
    .5......5.
    .3......3.
    565....565
    5.4....5.4
    443....443
""")

BANNER = grid("""
    wkkkkkkkkkkw
    .tuuuuuutts
    .wuuuuuuutk
    .wuuxuuwutk
    .wuuxwwwutk
    .wuuuxwuutk
    .wuuwuukutk
    .wuuuuuuttk
    .wuuuuuuttk
    .wuut..uttk
    .wut....ttk
    .wt......tk
""")

BRAZIER = grid("""
    .45ssssss32
    455544443322
    .4443333221
    ..33322211
    ....3221
    ...43.221
    ..43...221
""")

COLUMN = grid("""
    .5666666655
    566777666654
    556666665543
    344444333322
    ..33222211
    ..56454332
    ..56454332
    ..56454332
    ..56454332
    ..56454332
    .5564543322
    566555444332
    444443333222
""")

CHEST = grid("""
    .kxwkkkkkxwj
    kjxwjkkjjxwji
    jjwkjjjjjwkii
    iiwkiiiiiwkih
    wwwwwxxxwkkkk
    hhhhhx#whhhhh
    jjwkiw#wiwkii
    jjwkjkkkiwkih
    iiwkiiiiiwkhh
    kkkkkkjjjjjjj
""")

URN = grid("""
    ..lllkk
    .lhhhhhj
    ..lkkjj
    ...jii
    .lmlkkjj
    lmllkkjji
    tutuststs
    llkkkjjii
    kkkkjjjii
    .kkjjjii
    ..jjiih
    .kkjjiih
""")

STATUE = grid("""
    .....665
    ....67654
    ....66543
    ....51#12
    ....56142
    ..663542364
    .67653332543
    .55466553432
    .54356543232
    .45346543232
    ..5566k4432
    ..34lwwkk22
    ...4537332
    ...4537422
    ...4526422
    ...4526422
    ...4526422
    ...4526422
    ...4526422
    .64552542234
    6655543223344
    6666665555554
    3333332222221
    .44444433332
    .44322223332
    .44444433322
    5555544444333
    3333332222222
""")

SARCOPHAGUS = grid("""
    .....7777776
    ..7776555555666666
    7765555xw555555555666666
    6555555xw35555555555555566665
    655xxxxxxxxxxxxxxxxxxw5555554
    655wwwwxwkkkkkkkkkkkkk3555554
    6555333xw33333333333333555554
    4455555wk35555555555555544443
    22444555335555555544444411111
    43111444444444441111111133322
    43333111111111113333333323322
    ..4332333233323332332222
    .....3332222222222
""")

ALTAR = grid("""
    ..x.......xxxwk.........x
    ..v.......xstsk.........v
    ..7.......#xwk#.........7
    66J66666uuu#w#uuuuuu6666J65
    65I35555wu#xwk#tuuuw5555I34
    6wwk3555wuu###ttuuuw555wwk4
    65555555wuuuuuuuuuuw5555554
    44444444kttttttttttk3333332
    .2222222kttttwwttttk111111
    .4543332kttttwwttttk233432
    .45433322kkttttttkk2233432
    .4543333222kkkkkk222333432
    455444444433333333333333322
""")


def great_pillar() -> Sprite:
    body = Sprite(26, 29).bands(0, 20, 26, "555555432").stripes(0, 20, 6, "6").stripes(22, 20, 6, "4444")
    body.oval(2, 17, 22, 9, "44433221").oval(2, 16, 22, 8, "56654432")
    for x, key in enumerate("456466465354343232"):
        body.rect(4 + x, 8, 1, 12 + min(x, 17 - x, 4) // 2, key)
    body.oval(3, 4, 20, 10, "33222211").oval(1, 2, 24, 10, "45544332").oval(1, 0, 24, 10, "6666655")
    body.oval(5, 2, 16, 6, "4").oval(6, 3, 15, 5, "5").draw(grid("..777 77"), 4, 1).draw(grid("3 .3 .33"), 17, 7)
    return FLOOR.tiled(2, 2).stand(body, 3, 1)


def rune_circle() -> Sprite:
    lines = Sprite(32, 32).oval(0, 0, 32, 32, "A").oval(1, 1, 30, 30, "C").oval(2, 2, 28, 28, "A")
    lines.oval(6, 6, 20, 20, "B").oval(7, 7, 18, 18, "X")
    for step in range(9):
        for x in (15 - step, 16 + step):
            lines.put(x, 7 + step, "C").put(x, 24 - step, "C")
    runes = ("C.D .D. D.C", "D.. DDC D..", ".D. D.C .C.", "D.D CDC .C.", "C.C D.D .D.", "..D CDD ..D", ".D. CDC C.C",
             "DC. .D. .CD")
    for rune, (x, y) in zip(runes, ((15, 3), (23, 6), (26, 14), (23, 23), (14, 26), (6, 23), (3, 15), (6, 6))):
        lines.draw(grid(rune), x, y)
    return FLOOR.tiled(2, 2).draw(lines).draw(grid("..BCCB .C.DD.C C.D77D.C C.D77D.C .C.DD.C ..BCCB"), 12, 13)


def lava_pit() -> Sprite:
    lava = grid("""
        uvwvuuuuvwwvuuuu
        vwvuttttuvwuttuu
        wvutttsstuvvuuvv
        vuttsssssuuwvvwx
        vutssssssuvxwvvw
        wvusssssuvwvuuuv
        xwvuussuvwvutttu
        wvvvvuuvwvuttsst
        vuuuvwwxvuttssss
        utttuvwwvutsssss
        ttsstuvwvuusssst
        sssssuvwwvuussuu
        ssssuuvvvwvvuuvu
        ussuuvuuuvwwvvvv
        vuuvvuttuuvxwwvv
        vvwwvuuuuvwvvvvv
    """).tiled(3, 3)
    rim = Sprite(48, 48).rect(0, 0, 48, 48, "1").rect(1, 1, 46, 46, "4").rect(2, 2, 45, 45, "3")
    for at in range(7, 47, 8):
        rim.rect(at, 0, 1, 48, "1").rect(0, at, 48, 1, "1")
    rim.draw(lava.crop(4, 4, 40, 40), 4, 4).bands(4, 4, 40, "#hhstuv")
    for left in range(11, 43, 8):
        rim.draw(grid("# # h s s"), left, 5)
    return rim.stripes(4, 4, 40, "#").stripes(5, 10, 33, "t").stripes(43, 4, 40, "s").bands(4, 43, 40, "s")


def gate() -> Sprite:
    result = FACE.tiled(2).oval(1, 0, 30, 16, "HHGG").rect(1, 8, 30, 7, "G").stripes(1, 8, 7, "HHH")
    result.oval(4, 2, 24, 14, "#").rect(4, 9, 24, 7, "#")
    bars = Sprite(32, 16).bands(0, 7, 32, "2...2").stripes(6, 0, 15, "4..4..4..43..3..3..3")
    for x, y in bars.points():
        if 4 <= x < 28 and y >= 2 and result.get(x, y) == "#" and bars.get(x, y) != CLEAR:
            result.put(x, y, bars.get(x, y))
    for x, y in ((1, 8), (1, 12), (28, 8), (28, 12), (5, 3), (24, 3)):
        result.rect(x, y, 3, 1, "E")
    return result.draw(grid("EJIIHE EIIHGE .EHGE"), 13, 0)


def stairs() -> Sprite:
    """Steps going down to the south, which repeat sideways into a wider flight."""
    return Sprite().bands(0, 0, TILE, "65415431432#321#").draw(grid("44"), 3, 1).draw(grid("33"), 10, 5).put(6, 8, "3")


def walls() -> list[Sprite]:
    """Wall faces with a torch, manacles, a banner and a niche."""
    torch = FACE.tiled()
    for x, y in torch.points():
        if (2 * x - 15) ** 2 + (2 * y - 11) ** 2 < 190:
            torch.put(x, y, FACE.recoloured("1EFG", "hijk").get(x, y))
    torch.draw(grid("4332 .kj. .ji. .32.").outlined(), 5, 7).draw(grid("..v .vw .wxv vxxw wx7w vxxv .ww"), 6, 1)
    niche = FACE.tiled().oval(2, 1, 12, 10, "G").rect(2, 6, 12, 7, "G").oval(3, 2, 10, 10, "#").rect(3, 7, 10, 5, "#")
    return [torch, FACE.tiled().stand(MANACLES, 3, 3), FACE.tiled().stand(BANNER, 2, 1),
            niche.bands(2, 12, 12, "HE").draw(SKULL, 5, 6)]


def floors() -> list[Sprite]:
    """Cracked, mossy and bone-strewn flagstones."""
    cracked = FLOOR.tiled().draw(grid("""
        ..X .3X1 ..3.1 ....11...X ....3.111N ......1N ......1 .....X3X .....X..X1 ....XN...NX
    """), 2, 2)
    mossy = FLOOR.tiled().draw(grid("""
        .......cb ......cdcb ...b..bcb .bccbccdcbcb bcddcbbcbb.b .bcb .cb bdcb ccb......cb .b.....bcdcb ........bbb
    """), 1, 3)
    bones = FLOOR.tiled().stand(SKULL, 2, 2, "1").stand(grid("....JI ....JH ...I ..I JJ IH"), 8, 7, "1")
    return [cracked, mossy, bones.stand(grid("J..J IIHH"), 2, 12, "1")]


def draw() -> Sprite:
    shadow = FLOOR.tiled().rect(0, 0, TILE, 5, SHADE).rect(0, 0, TILE, 2, SHADE)
    scorch = FLOOR.tiled().draw(grid("""
        ......X
        ..X...X....X
        ...X.X1X..X
        ...XX111XX1X
        X.XX11111XX
        .XX111s111X.XX
        ..X1su111111X
        XX111111v1XX
        ..XX11#1s1X
        ..X1X1111XXX
        .XX.XX1XX..XX
        X....X1X
        ......X
    """), 1, 1)
    brazier = FLOOR.tiled().stand(BRAZIER, 2, 8).draw(FIRE)
    grate = FLOOR.tiled().rect(2, 2, 13, 13, "1").rect(3, 3, 11, 11, "3").bands(3, 3, 11, "4").stripes(3, 3, 11, "4")
    grate.draw(grid("##. #1. ...").tiled(3, 3), 5, 5)
    span = grid("44444442 43333332 43333332 43333332 43333332 43333332 33333322 22222222").tiled(2, 2)
    skulls = FLOOR.tiled().stand(SKULL, 5, 2).stand(SKULL, 1, 7).stand(SKULL, 8, 8)
    shards = FLOOR.tiled()
    for text, left, top in (("lk. kjji", 2, 4), (".l kj ji", 11, 3), ("l..k kkji .ji", 7, 10), ("kj", 2, 12)):
        shards.stand(grid(text), left, top, "1")
    return sheet(
        [FLOOR, WALL, FACE, *floors(), stones(FLOOR), barrier(FLOOR)],
        [*walls(), gate(), shadow, scorch],
        [brazier, FLOOR.tiled().stand(COLUMN, 2, 1), FLOOR.tiled().stand(CHEST, 1, 4), great_pillar(), rune_circle(),
         FLOOR.tiled(1, 2).stand(STATUE, 1, 2)],
        [lava_pit()],
        [FLOOR.tiled(2).stand(SARCOPHAGUS), FLOOR.tiled().stand(URN, 3, 2), stairs(), grate],
        [FLOOR.tiled(2).stand(ALTAR, 2, 1), span, skulls, shards],
    )
