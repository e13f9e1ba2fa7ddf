"""The town tileset: streets, a half-timbered house, a market and a canal."""

from pixels import SHADE, Sprite, grid, sheet
from wilderness import barrier, crown, stones

COBBLES = grid("""
    UWWWVUTUWWVVVUTT
    WVVVVVTWVVVVVVTU
    VVVVVUTVVVVVVUTU
    UVVVUTTTUVVVUTTT
    TTTTTUWWTTTTTUWU
    WVUTUWVVVUTUWWVV
    VVVTWVVVVVTWVVVV
    VVUTUVVVVUTUVVVV
    UUTTTUVVUTTTUVVU
    TTUWVTTTTUWVTTTT
    TUWVVVUTUWVVVVUT
    TWVVVVVTWVVVVVVT
    TUVVVVUTUVVVVVUT
    TTUVUTTTTTUVVUTT
    WVTTTUWWVUTTTTUW
    UUTTTTUUUTTTTTUU
""")

WALL = grid("""
    5666666526666652
    6555555426555542
    6555545426555542
    5555555425545542
    5555555425555542
    5555554425555442
    3444444323444432
    2222222222222222
    5666525666666652
    6555426555555542
    6555426555665542
    5555425555555542
    5455425555555542
    5555425455555442
    3444323444444432
    1222222222222221
""")

CRATE = grid("""
    mmmmmmmmmmml
    mkkjkkkjkkkl
    mlljllljlllk
    mllllllllllk
    iiiiiiiiiiii
    l3kkkkkkkk3j
    kiiiiiiikkij
    kijjijjkkiij
    kijjikkkijij
    kijkkkiijjij
    kikkiijijjij
    k3kkkkkkkk3j
    jjjjjjjjjjji
""")

BARREL = grid("""
    ...llllk
    .lljjjjjkk
    .ljkklkkjj
    lkjkklkkjji
    4llkkkkkji2
    k5544433222
    klkjkkjjiii
    klkjkkjjiii
    klkjkkjjiii
    4lkjkkjjii2
    j5544433222
    .jkjjjiiih
    ..jijiihh
""")

LAMP = grid("""
    ...43
    ..4332
    .433222
    43332221
    .2xx7w1
    .2x77w1
    .2xxxw1
    .2wxwv1
    ..3221
    ...32
    ..4321
    ...42
    ...42
    ...42
    ...42
    ...42
    ...42
    ...42
    ...42
    ...42
    ..4321
    ...42
    ..4321
    ..4321
    .443221
    .332211
""")

SACKS = grid("""
    .......JI.I
    ........Ij
    ...mmm.JJIH
    ..mxxwmJIIIH
    .JmwxwwmGIIHG
    .IJmmmmHFIIHG
    .HIIIHHGFHHHG
    JJIIIIHHGFHGG
    JIItuIHHGFGG
    IIIutIHGG
    HIIIHHHGG
    .HHHGGGG
""")

CART = grid("""
    .......xxxx..xxw
    ....xxxxwxxxxwxwww
    ..xxxwxxxwxwwxwwkwk
    .wxwxwwkwwkwwkwkwkkk
    iiiiiiiiiiiiiiiiiiiii
    kkkkkkk#####kkkkkkkkjllllllkk
    jjjjjj#mmllk#jjjjjjjiiiiiiji
    kkkkk#m#hl#hk#kkkkkkj....j
    iiiii#lh#k#hj#iiiiiih....j
    .....#lkk6kkj#...........i
    ......k#hk#hj
    ......kh#j#hi
    .......jjjii
""")

WINDOW = grid("""
    cbhhhhhhhhcb
    dchrqhhqphdc
    dchqpjiponcb
    dchjjjiiihdc
    cbhppjionhcb
    dchpojinnhdc
    .dvdedxdcvc.
    .lllkkkkkkj.
    .ijjiiiiiih.
""")

DOOR = grid("""
    ...hhhhhh
    .hhiiiiiihh
    .hijijjijih
    hikjikjikjih
    hj332kjikjih
    hjkjikjikjih
    hjkjikjikjih
    hjkjikjixwih
    hjkjikjiwjih
    hjkjikjikjih
    hj332kjikjih
    hjkjikjikjih
    hhhhhhhhhhhh
    566666666654
    344444444432
""")

SPLINTERS = grid("""
    .........ml
    .mlk....lkj
    ~jkllk..ji~
    .~~ijkj..~
    ...~~i~
    ............k
    ..l.........~
    ..~.....lmk
    ......llkji~
    ....mlkji~~
    ....ji~~~..lk
    .....~.....~~
""")


def roof() -> Sprite:
    result = Sprite(64, 32)
    for course in range(8):
        tile = grid("vuut uuut uutt tsst").recoloured("vuts", "wvut" if course < 2 else "vuts")
        result.draw(tile.tiled(17), -2 * (course % 2), 4 * course - 1)
    result.bands(0, 0, 64, "#lvts").bands(0, 30, 64, "sh")
    result.stripes(0, 1, 30, "#lks").stripes(60, 1, 30, "sji#")
    chimney = grid("6666665 61###14 5555544 3333322 4543432 3333222 5434432 4434332")
    result.rect(37, 5, 8, 9, SHADE).draw(chimney.outlined(), 34, 2)
    dormer = grid("""
        ....wv ...wvut ..wvJItt .wvJJIItt wvJhhhhHtt v.IhrqhH.t ..IhqphH ..IhhhhH ..kkkjjj
    """)
    return result.stand(dormer, 35, 18, "s")


def house() -> Sprite:
    """Four tiles by three. The second column repeats to make it wider."""
    front = Sprite(64, 16).bands(0, 0, 64, "GHIJJJJJJJji4431")
    for left in range(0, 64, 8):
        front.draw(grid("5552 4442 3332"), left + 4, 12)
    for left in range(0, 64, 16):
        front.stripes(left, 0, 11, "jI").stripes(left + 15, 0, 11, "i")
    brace = grid("ii .ji ..ji ...ji ....ji .....ji ......ji .......ji ........ji .........ji")
    front.draw(brace, 3, 0).draw(brace.mirrored(), 50, 0)
    front.stripes(0, 0, 16, "#").stripes(1, 0, 12, "kj").stripes(61, 0, 12, "ji").stripes(63, 0, 16, "#")
    front.draw(WINDOW, 18, 2).draw(DOOR, 34, 1)
    return Sprite(64, 48).draw(roof()).draw(front, 0, 32)


def fountain() -> Sprite:
    basin = Sprite(29, 24).oval(0, 4, 29, 20, "44433322").oval(0, 0, 29, 20, "6666554")
    basin.oval(3, 2, 23, 15, "3").oval(3, 4, 23, 13, "o").oval(5, 6, 21, 11, "p")
    basin.oval(7, 7, 15, 8, "q").oval(8, 7, 13, 7, "p")
    for x, y in ((4, 17), (10, 20), (18, 20), (24, 17)):
        basin.rect(x, y, 1, 3, "2").put(x, y - 1, "4")
    jet = grid("""
        .......7
        .....r7r7r
        ....r..r..r
        ....q..7..q
        ....666r655
        ..66qqr7rqq54
        .r6qpqqrqqpq4r
        .7.666655544.r
        r...2443322...r
        r....#432#....q
        q....#542#....r
        r....#542#....q
        q....#542#....q
        r...#65432#...r
        7r..r44322r..r7
        .....rrqrr
    """)
    return COBBLES.tiled(2, 2).stand(basin, 1, 6).draw(jet, 8, 2)


def stall() -> Sprite:
    body = Sprite(28, 28).rect(2, 10, 24, 7, "h").bands(1, 16, 26, "ijkkkmjkjkji")
    for left, ramp in ((3, "vut"), (11, "fed"), (19, "xwv")):
        body.draw(grid("..01.. .01201 012122 122012 hiiiih").recoloured("012", ramp), left, 16)
    body.stripes(1, 10, 18, "lj").stripes(25, 10, 18, "ki")
    for stripe in range(7):
        cloth = grid("0000 0000 1111 1111 1111 1111 1111 1111 0000 2222 2222 2222 .22.")
        body.draw(cloth.recoloured("012", "7JI" if stripe % 2 else "qpo"), 4 * stripe, 0)
    return COBBLES.tiled(2, 2).rect(5, 10, 27, 22, SHADE).draw(body.outlined(), 1, 0)


def well() -> Sprite:
    body = Sprite(26, 29).oval(2, 16, 22, 13, "44433322").rect(2, 18, 22, 4, "3").stripes(2, 18, 4, "44444444")
    body.oval(2, 12, 22, 12, "6666554").oval(5, 14, 16, 8, "2").oval(5, 16, 16, 6, "#").oval(8, 19, 10, 3, "nonn")
    for x, y in ((5, 23), (10, 24), (16, 24), (20, 23), (7, 26), (13, 26), (18, 25)):
        body.rect(x, y, 1, 2, "2" if x < 16 else "1")
    body.stripes(2, 7, 12, "kjh").stripes(21, 7, 12, "hji").bands(4, 10, 18, "ki").bands(11, 10, 4, "ml")
    body.draw(grid("mlk kji").outlined(), 10, 15).stripes(12, 12, 4, "m").draw(grid("43 .3 .3"), 24, 10)
    for course in range(3):
        body.draw(grid("vuut uutt tsss").tiled(7).crop(2 * (course % 2), 0, 22 + 2 * course, 3), 2 - course, 3 * course)
    body.bands(2, 0, 22, "w")
    return COBBLES.tiled(2, 2).oval(7, 20, 25, 12, SHADE).draw(body.outlined(), 2, 0)


def tree() -> Sprite:
    bed = Sprite(22, 12).oval(0, 2, 22, 10, "44332").oval(0, 0, 22, 10, "66554").oval(2, 1, 18, 7, "cbb")
    bed.draw(grid(".ijih .jjih .kjih .kjih kjjiih"), 8, 0)
    leaves = crown(26, 20, [(3, 11, 0), (13, 11, 0), (16, 7, 0), (8, 10, 1), (0, 7, 1), (14, 3, 1), (8, 5, 2),
                            (9, 0, 2), (2, 2, 2)])
    for x, y in ((6, 7), (14, 4), (19, 9), (11, 12), (4, 12), (17, 15)):
        leaves.draw(grid("wv vt"), x, y)
    return COBBLES.tiled(2, 2).oval(6, 19, 26, 13, SHADE).stand(bed, 5, 18).draw(leaves.outlined("a"), 2, 0)


def canal() -> Sprite:
    result = Sprite(16, 32).bands(0, 0, 16, "S66543332221nooo" "pppppppppppq1654")
    for left in (3, 11):
        result.rect(left, 1, 1, 3, "4").rect(left + 4, 5, 1, 3, "1").rect(left, 8, 1, 3, "1").rect(left, 29, 1, 3, "3")
    result.bands(0, 7, 16, "2").draw(grid("cb..bc.b .b...b"), 4, 10)
    return result.draw(grid(".qqq q...o"), 2, 18).draw(grid(".qq o..o"), 10, 23).draw(grid("ppp"), 10, 15)


def wall_face() -> Sprite:
    result = Sprite().bands(0, 0, 16, "6541244324432331")
    for x, y in ((3, 5), (11, 5), (7, 9), (15, 9)):
        result.rect(x, y, 1, 3, "2")
    return result.rect(3, 13, 1, 2, "1").rect(11, 13, 1, 2, "1")


def footbridge() -> Sprite:
    result = Sprite()
    for plank in range(4):
        result.bands(0, 4 * plank, 16, "lkki").rect(2 + plank * 7 % 10, 4 * plank + 1 + plank % 2, 4, 1, "j")
    return result


def paving() -> Sprite:
    slab = grid("JIIIIIIH IIIIIIIH IIIIIIIH IIIIIIIH IIIIIIIH IIIIIIIH IIIIIIIH HHHHHHHH")
    return slab.tiled(2, 2).put(14, 14, "H").put(0, 6, "H")


def draw() -> Sprite:
    weeds = COBBLES.tiled().draw(grid("e.e dcd .cK"), 2, 2).draw(grid("..e K.dK .KcKK ...K"), 8, 7)
    weeds.draw(grid("dK .KK"), 3, 12)
    drain = COBBLES.tiled().oval(2, 3, 12, 11, "W").oval(2, 2, 12, 11, "2").oval(3, 3, 10, 9, "443")
    drain.stripes(5, 5, 5, "#.#.#.").stripes(7, 4, 7, "#")
    trough = Sprite(13, 11).bands(0, 5, 13, "lkjkji").draw(grid("""
        ..v...7...x
        .vwvd7w7dxvx
        deudedJcedwdc
        edcdvdcd7dcdb
        cdcvwvbdccbcb
        .c..ub..c..b
    """))
    return sheet(
        [COBBLES, WALL, wall_face(), weeds, COBBLES.tiled().stand(CRATE, 2, 1), COBBLES.tiled().stand(BARREL, 2, 1),
         COBBLES.tiled().draw(SPLINTERS, 1, 2), barrier(COBBLES)],
        [house(), fountain(), stall()],
        [],
        [COBBLES.tiled(2).oval(2, 10, 24, 6, SHADE).draw(CART.outlined()), stones(COBBLES), drain],
        [well(), tree(), COBBLES.tiled(1, 2).oval(5, 26, 11, 5, SHADE).draw(LAMP.outlined(), 3, 2), canal(),
         footbridge(), COBBLES.tiled().stand(trough, 1, 3)],
        [paving(), COBBLES.tiled().stand(SACKS, 1, 2)],
    )
