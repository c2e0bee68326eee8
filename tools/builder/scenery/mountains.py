"""The twelve real mountains that a player earns, each at its own hour and in its own weather."""

from .canvas import Canvas


def arthurs_seat(c: Canvas) -> None:
    c.sky("#3d5a86 #7f9cb8 #d6dcc8 #fbe9b4")
    for n, colour in enumerate(("#ff6a5c44", "#ffd95c44", "#6fe08a44", "#6a8cff44")):
        radius = 450 - 16 * n
        c.line(colour, 16, f"M{1200 - radius} 720a{radius} {radius} 0 0 1 {2 * radius} 0")
    c.clouds("#f4f1e6 #b9c6d0", "420 330, 1420 400, 90 440", 340)
    skyline = "100 740, 480 570, 640 450, 730 380, 800 420, 900 470, 1020 450, 1200 560, 1560 740"
    c.mountain("#94a64e #3f7046", skyline, shade="#1c3c4444", roughness=0.04)
    c.rock("#b0714c #6a4238", "160 720, 300 600, 560 545, 800 580, 960 700", 0.03)
    c.line(
        "#5a342c88", 5, "M340 604v50m50-62v56m52-66v60m54-72v60m56-66v62m56-56v54m56-46v50m56-42v44"
    )
    c.hills("#6f9a48 #2f5c40", 720, 650, 625, 690, 700, 730)
    c.specks("#ffd93c", 11, 90, "200 680, 1400 750")
    c.grove("house", "#3c4058", 80, 30, "0 820, 1600 835")
    c.figures("spire", "#2c3048", 230, "520 850, 1130 860")
    c.shape("#2c3048", "M0 830h1600v170H0")
    c.specks("#ffd98a", 8, 50, "0 795, 1600 850")


def sugarloaf(c: Canvas) -> None:
    c.sky("#5a2a8a #d8488c #ff8a5c #ffd878")
    c.sun("#fff3c0", 600, 470, 66)
    c.clouds("#ffc2a066", "1280 330, 300 300", 320)
    c.hills("#c05a8c", 640, 590, 680, 660, 690, 600, 650)
    c.water("#ff9a78 #8a3a8a #2c2060", 690, "#fff0b8aa", 600)
    c.shape("#6a3a78 #2a2858", "M760 730q70-90 100-270 24-150 100-150 70 0 110 170 30 160 130 250")
    c.shape("#22184c66", "M960 310q70 0 110 170 30 160 130 250h-190q30-250-50-420")
    c.shape("#33405c #1c2c48", "M240 750q110-40 170-140 60-70 140-30 90 90 330 170")
    c.line("#22184c", 3, "M480 566Q760 500 950 314M730 470v20")
    c.shape("#ffe9a8", "M712 488h36l4 26h-44")
    c.figures("sail", "#fff0dc", 52, "700 810, 920 790, 1260 780")
    c.hills("#1c1c44", 830, 880, 930, 900, 820)
    c.figures("palm", "#15153a", 330, "400 900, 1400 870")
    c.figures("palm", "#15153a", 220, "1190 910, 150 860")


def preikestolen(c: Canvas) -> None:
    c.sky("#2a5c94 #6fa8cc #d4ecec #f4f8e8")
    c.clouds("#fff #ffffff77", "1060 290, 1460 360", 300)
    c.far_range("#94b8cc #c4dee0", 560, 90)
    c.water("#9fd8e0 #1c6c94 #0e3c64", 570, "#ffffff44", 1020)
    c.rock("#6c98ac #4c7c94", "400 470, 760 490, 960 590, 860 640, 600 1000")
    c.rock("#5c8c9c #2c6070", "1300 1000, 1120 660, 1080 600, 1240 480, 1660 400")
    c.rock("#356c6c #173f4c", "1460 1000, 1280 760, 1400 580, 1660 500")
    c.figures("sail", "#fff", 30, "1050 740")
    c.rock("#a39a94 #3c4458", "-40 300, 280 340, 470 420, 560 1000")
    c.shape("#c2b2a0 #5a5c6c #2c3448", "M380 440H850l-8 150-22 90 6 120-40 200H380")
    c.shape("#2c345466", "M740 450l110-10-8 150-22 90 6 120-40 200h-70l24-260")
    c.shape("#eadcc4", "M360 416l400-6 90 30-110 14-360-8")
    c.line("#343a5066", 5, "M520 456l10 130-14 110m110-230-6 180 16 120M420 610l90-8m140 60 80-10")
    c.figures("walker", "#d8382c", 44, "790 436")
    c.figures("walker", "#22304c", 44, "740 432")
    c.grove("pine", "#173f3c", 170, 8, "0 840, 480 940")


def table_mountain(c: Canvas) -> None:
    c.sky("#1462c0 #3aa0e8 #a8e2f4 #f0fae8")
    c.sun("#fffbe0", 1120, 250, 42)
    skyline = "-40 720, 200 560, 330 430, 450 530, 530 410, 1090 412, 1170 560, 1270 600, 1380 470"
    c.rock("#c0926c #8a7a68 #3f7c58", skyline + ", 1470 620, 1660 720", 0.015)
    for x in range(570, 1100, 75):
        c.line("#5a445044", 8, f"M{x} {440 + x % 30}l{(x - 810) // 9} 130")
    c.clouds("#fff #ffffffcc", "900 420, 1060 432", 230)
    c.hills("#5c9c5c #2f7454", 690, 640, 660, 640, 700)
    c.grove("house", "#fff6e4", 26, 46, "200 712, 1400 740")
    c.grove("house", "#ff9a7c", 22, 20, "260 726, 1340 742")
    c.shape("#f6e2b0", "M0 738h1600v20H0")
    c.water("#2cd0d0 #0c5c9c", 750, "#ffffff99")
    c.figures("sail", "#fff", 84, "560 850, 1080 820")
    c.figures("bird", "#fff", 36, "560 280, 630 250")


def vesuvius(c: Canvas) -> None:
    c.sky("#140f3c #3a1c5c #9c3458 #f07c48")
    c.stars(360)
    c.sun("#ff8a3c66", 860, 440, 70)
    c.clouds("#6a3c6c #c8586088", "890 380", 170)
    c.clouds("#5a3468 #a04c6488", "970 310", 270)
    c.clouds("#4a2c60 #7c406488", "1110 236", 400)
    skyline = "60 730, 420 600, 590 480, 690 530, 810 420, 860 434, 910 424, 1150 600, 1560 730"
    c.rock("#4a2450 #221840", skyline, 0.025)
    c.line("#ff9a3c", 5, "M814 422l46 13 46-9M856 438q-16 40 4 70t-10 70m34-144q10 40 40 66")
    c.specks("#ffd06b", 7, 170, "120 690, 1500 732")
    c.water("#6a2c5c #141238", 736, "#ffb05c88", 860)
    c.figures("sail", "#141030", 60, "720 810")
    c.hills("#0e0c28", 800, 860, 960, 940, 850)
    c.figures("stone-pine", "#0e0c28", 430, "330 880")
    c.grove("cypress", "#0e0c28", 240, 5, "1130 900, 1560 930")


def half_dome(c: Canvas) -> None:
    c.sky("#28508c #6c8cbc #f0c0a0 #ffe0a0")
    c.sun("#fff8e8", 560, 300, 30)
    c.far_range("#a898b8 #d8b8b0", 640, 110)
    c.shape("#b08c94 #5c5478", "M760 320q170-40 270 90 70 110 130 200l300 150v240H700")
    c.shape(
        "#ffcf8c #f08c5c #8c5c6c",
        "M760 320q50-12 100-8l20 40q-6 190-40 320L560 800l110-200q20-210 90-280",
    )
    c.line("#8c4c5455", 7, "M770 350l-22 190m66-200-8 250m42-220-10 140M716 470l-16 130")
    c.rock("#8c7c98 #3c4064", "-40 360, 250 380, 380 430, 420 640, 660 820")
    c.line("#f4f4ffcc", 12, "M300 400q10 150 4 330")
    c.hills("#41606c #22404c", 760, 740, 770, 700, 690)
    c.grove("pine", "#2c4c54", 90, 44, "0 760, 1600 790")
    c.grove("oak", "#e8a03c", 84, 14, "300 830, 1300 860")
    c.hills("#22403c", 840, 860, 840)
    c.grove("pine", "#14302f", 400, 4, "60 900, 480 950")
    c.grove("pine", "#14302f", 400, 4, "1140 900, 1600 950")


def fuji(c: Canvas) -> None:
    c.sky("#5470c0 #a8a8e0 #ffd0dc #fff0e0")
    c.sun("#ff6a5c", 1010, 400, 74)
    c.shape("#4c5cac #8c94d0", "M100 740Q560 600 745 360l30 8 30-8 45 4Q1040 600 1500 740")
    c.shape(
        "#fff #ffeef2",
        "M745 360l30 8 30-8 45 4q56 70 136 140"
        "l-66-22 6 52-56-52-20 66-40-66-38 62-14-64-56 48 8-50-76 26q74-70 111-134",
    )
    c.shape("#2c308c33", "M815 361l35 3Q1040 600 1500 740H960Q850 560 815 361")
    c.clouds("#fff #ffffff44", "500 620, 1150 650", 340)
    c.hills("#44548c", 720, 735, 745, 730, 710)
    c.water("#c0b8e8 #44509c", 750, "#fff9")
    c.shape(
        "#d8382c",
        "M960 716q90 16 180 0l-8 22h-26v16h22v12h-22v104h-16V766"
        "h-80v104h-16V766h-22v-12h22v-16h-26zm50 22v16h80v-16",
    )
    c.line(
        "#3c2438", 13, "M0 400q240-10 400-100t230-70M250 368q130 50 270 20M1600 330q-220 0-420-90"
    )
    for colour, size in (("#f78cb4", 46), ("#ffd9e6", 38)):
        c.grove("flower", colour, size, 22, "0 350, 540 450")
        c.grove("flower", colour, size, 12, "340 250, 660 350")
        c.grove("flower", colour, size, 16, "1150 270, 1600 380")
    c.specks("#ffd9e6", 10, 30, "200 440, 1500 800")


def matterhorn(c: Canvas) -> None:
    c.sky("#0c1440 #1c3478 #4c6cb0 #a0b4dc")
    c.stars(480)
    c.crescent(1080, 260)
    c.far_range("#7088c0 #4c60a0", 700, 130)
    skyline = (
        "260 800, 560 640, 690 480, 740 420, 770 290, 815 240, 862 268, 900 420, 1020 620, 1380 800"
    )
    c.mountain("#ffb890 #c8b0d0 #6c80c0", skyline, shade="#141c6088", roughness=0.04)
    c.line("#3c3c7c77", 6, "M780 330l-14 70m-30 60 40-20m-90 110 70-50m-10 90 50-40m-180 110 70-40")
    c.hills("#c4d4f4 #5c74b4", 680, 740, 800, 760, 670)
    c.grove("pine", "#182858", 110, 14, "0 740, 520 820")
    c.grove("pine", "#182858", 110, 14, "1120 750, 1600 820")
    c.figures("spire", "#2c2448", 150, "850 850")
    c.figures("house", "#3c2840", 62, "600 840, 690 856, 770 838, 960 850, 1040 836")
    c.line(
        "#ffd06b", 13, "M590 820h0m22 0h0m68 16h0m22 0h0m68-18h0m80-24h0m100 36h0m22 0h0m68-14h0"
    )
    c.specks("#fffc", 7, 110, "0 300, 1600 900")


def kilimanjaro(c: Canvas) -> None:
    c.sky("#b04430 #ec8434 #ffc454 #ffeca0")
    c.sun("#fffad8", 500, 380, 70)
    skyline = "-40 720, 360 600, 660 410, 740 380, 900 384, 980 420, 1180 550, 1290 500"
    skyline += ", 1380 590, 1660 700"
    c.mountain(
        "#8c5470 #e09c6c", skyline, snow="#fff4e4", snowline=440, shade="#5c2c5c33", roughness=0.02
    )
    c.clouds("#ffe4b0 #ffe4b000", "560 640, 1080 650, 180 670", 460)
    c.hills("#d08c34 #7c4420", 720, 705, 720, 710)
    c.grove("acacia", "#8c5028", 40, 9, "0 716, 1600 730")
    c.hills("#5c2c1c #341810", 810, 790, 800, 815)
    c.figures("acacia", "#2c140e", 250, "1130 815, 160 815")
    c.figures("giraffe", "#2c140e", 180, "860 802")
    c.figures("elephant", "#2c140e", 104, "620 796")
    c.figures("elephant", "#2c140e", 56, "510 794")
    c.figures("bird", "#5c2418", 28, "1040 290, 1100 260, 1150 300")


def denali(c: Canvas) -> None:
    c.sky("#1c6480 #54a8b8 #c4e8dc #f8f4d8")
    skyline = "-60 640, 180 500, 320 540, 560 390, 650 410, 790 280, 900 350, 980 320, 1200 490"
    skyline += ", 1340 450, 1680 640"
    c.mountain("#fff #dce8f4 #7c9cc0", skyline, shade="#3c64b066")
    c.far_range("#5c7ca0 #8ca4b4", 690, 110)
    c.hills("#c8843c #a04c2c", 700, 680, 710, 690, 670)
    c.grove("pine", "#2c4c40", 60, 34, "0 716, 1600 744")
    c.water("#b4e0e0 #3c7c98", 744, "#fffa")
    c.hills("#c0402c #541c24", 770, 800, 850, 810, 780, 760)
    c.figures("moose", "#2c1818", 130, "980 818")
    c.grove("oak", "#f4c03c", 130, 6, "40 810, 540 860")
    c.grove("pine", "#1c342c", 240, 5, "1180 830, 1600 880")


def aconcagua(c: Canvas) -> None:
    c.sky("#101c6c #2448b4 #5c90e0 #c4dcf4")
    c.line("#ffffff55", 12, "M960 300q160-40 380-10M1020 336q140-24 260-8M240 380q120-30 260-16")
    skyline = "160 740, 520 480, 700 350, 790 372, 890 290, 1040 440, 1440 740"
    c.mountain("#8c6058 #b0785c", skyline, snow="#fff", snowline=450, shade="#24206c66")
    for n, colour in enumerate(("#d8905c", "#b85044", "#e8b878", "#7c4c64", "#a8483c")):
        c.rock(
            colour, f"-40 {430 + 80 * n}, 300 {520 + 66 * n}, {800 - 20 * n} {790 + 30 * n}", 0.07
        )
        c.rock(
            colour, f"{800 + 20 * n} {790 + 30 * n}, 1300 {540 + 62 * n}, 1660 {420 + 84 * n}", 0.07
        )
    c.hills("#b07c48 #4c2c2c", 860, 810, 785, 810, 860)
    c.grove("tent", "#ffd23f", 36, 4, "660 815, 960 840")
    c.figures("bird", "#14142c", 150, "590 290")
    c.line("#fff", 7, "M583 288h14")


def everest(c: Canvas) -> None:
    c.sky("#060a30 #142468 #3c4ca0 #b88cb8")
    c.stars(460)
    c.shape(
        "#ffe8d8aa #ffe8d811", "M810 256q150-50 480-20-120 20-60 44-140-10-170 34-120-50-250-58"
    )
    skyline = "160 760, 480 520, 580 500, 810 250, 980 440, 1050 470, 1170 390, 1320 540, 1660 720"
    c.mountain("#ffd070 #f08c6c #5c549c #2c3478", skyline, shade="#14186499")
    c.line("#fff0d077", 6, "M740 370l60-16m-120 80 130-30m-180 100 160-36")
    skyline = "-60 560, 160 470, 380 620, 560 580, 760 720, 1000 620, 1200 700, 1460 560, 1680 660"
    c.mountain("#c4ccf4 #4c58a8", skyline, shade="#1c247877")
    c.cloud_sea("#8c90d0 #242868", 800, 140)
    c.rock("#141838", "-40 720, 300 760, 480 860, 900 920, 1300 840, 1660 760")
    c.line("#141838", 9, "M400 830V560")
    c.bunting((400, 570), (1640, 700))
    c.bunting((-200, 640), (400, 570))
