"""The families' own places, and the five stages of a climb."""

from .canvas import Canvas


def desert(c: Canvas) -> None:
    c.sky("#2a1650 #6b2a6e #d0566a #ffa061 #ffd98a")
    c.stars(300)
    c.sun("#fff0bd", 1075, 400, 62)
    c.clouds("#ffb08a55", "480 330, 1380 280, 160 420", 300)
    c.hills("#d9775c", 690, 660, 700, 670, 690)
    for x, y, half in ((1420, 520, 200), (250, 470, 270), (1130, 480, 250), (560, 400, 340)):
        c.shape("#ffc47d #e88a55", f"M{x} {y}l{half} {half}H{x - half}")
        c.shape("#9c4560 #b3545a", f"M{x} {y}l{half // 4} {half}H{x - half}")
        c.shape("#fff0bd", f"M{x} {y}l26 26h-52")
    c.hills("#ee9a5c #b9524f", 700, 745, 715, 690, 740)
    c.figures("camel", "#4a1d45", 62, "1020 712, 1100 698, 1180 694")
    c.hills("#b85450 #6a2a50", 800, 760, 815, 790, 750)
    c.figures("palm", "#3a1640", 200, "450 800, 1490 790")
    c.figures("palm", "#3a1640", 140, "520 810, 1410 800, 110 820")
    c.hills("#5d2449 #3a1640", 850, 880, 840, 885)


def yukon(c: Canvas) -> None:
    c.sky("#06142e #0a2c48 #0f5560 #2a8a80")
    c.stars(560)
    c.aurora("#a879ff", 440, 2.2)
    c.aurora("#5dffb4", 560, 0.4)
    c.far_range("#2a6478 #174459", 700, 130)
    skyline = "-40 740, 210 560, 380 670, 640 520, 800 640, 960 550, 1150 680, 1390 540, 1660 740"
    c.mountain("#24506e #10324c", skyline, snow="#c4f0ea", snowline=610, shade="#0a1f4a77")
    c.grove("pine", "#0a2738", 62, 60, "0 768, 1600 774")
    c.water("#1f7f7c #0a2a3e", 770, "#8dffd055")
    c.hills("#8fc0cc #1d4a60", 850, 900, 930, 850, 820, 840)
    c.figures("house", "#2b1c22", 92, "950 865")
    c.shape("#e4f6f6", "M898 826l52-48 52 48-8 4-44-38-44 38")
    c.shape("#ffc95c", "M926 830h18v18h-18zm32 0h16v35h-16")
    c.line("#d8f0f044", 9, "M976 776q-14-22 4-40t0-44")
    c.grove("pine", "#061b2a", 190, 7, "1030 860, 1600 890")
    c.grove("pine", "#061b2a", 210, 7, "0 900, 620 950")


def valley(c: Canvas) -> None:
    c.sky("#2c6cc4 #5aa5e6 #b4e0f2 #fff2cf")
    c.sun("#fff8d8", 520, 330, 46)
    c.clouds("#fff #ffffffb0", "1130 300, 220 380, 1450 400")
    skyline = "380 680, 680 470, 760 500, 880 330, 1020 500, 1100 460, 1400 680"
    c.mountain("#8aa5d6 #b4d0e4", skyline, snow="#fff", snowline=440, shade="#4a5fb044")
    c.hills("#6fae94 #8fc7a0", 520, 580, 680, 600, 530)
    c.grove("pine", "#4b9078", 46, 16, "1130 610, 1600 650")
    c.hills("#93cc66 #4f9e52", 700, 650, 700, 670, 640)
    c.shape("#c9efff #4aa3dc", "M820 698q-120 30-20 66t-240 236h330q220-190 20-246-120-30-70-56")
    c.figures("spire", "#fff6e4", 120, "1040 715")
    c.figures("house", "#d8583f", 46, "980 730, 1125 726, 620 720")
    c.grove("oak", "#2f7d4a", 90, 7, "60 720, 580 790")
    c.grove("oak", "#2f7d4a", 90, 5, "1170 720, 1600 790")
    c.specks("#fff3a6", 8, 70, "0 790, 640 900")
    c.figures("bird", "#27477e", 28, "680 300, 730 270, 640 260")


def forest(c: Canvas) -> None:
    c.sky("#16505e #3f9088 #b5dcae #f6f2bd")
    c.sun("#fffbd6", 640, 330, 50)
    skyline = "500 640, 860 400, 980 270, 1120 420, 1500 640"
    c.mountain("#7fb5ac #a9d2b4", skyline, snow="#f1fae6", snowline=370, shade="#2a6a7a44")
    c.hills("#6fae94 #b5dcae", 520, 480, 540, 520, 470)
    c.grove("pine", "#6fae94", 80, 44, "0 520, 1600 560")
    c.rock("#44786f #2a5a55", "560 800, 640 560, 770 535, 860 540, 1000 570, 1080 800")
    c.shape("#f2fffa #a5e2e0", "M780 536h70q14 110 22 270H760q6-160 20-270")
    c.line("#6fbcc088", 4, "M798 570l-8 150M822 600v170m20-210 8 130")
    c.grove("pine", "#37806c", 210, 12, "0 690, 680 760")
    c.grove("pine", "#37806c", 210, 12, "950 690, 1600 760")
    c.water("#66bdb4 #12463f", 790, "#f2fffa88", 815)
    c.clouds("#fff #ffffff44", "815 806", 220)
    c.shape("#fffbd62a #fffbd600", "M640 330 300 900h150zl-60 570h120zl420 570h160z")
    c.grove("pine", "#0f4038", 520, 5, "0 880, 480 940")
    c.grove("pine", "#0f4038", 520, 5, "1130 880, 1600 940")


def tarn(c: Canvas) -> None:
    c.sky("#1c4aa6 #3f86dc #9fd2f2 #e6f4f4")
    c.clouds("#fff #ffffff99", "480 330, 1260 270", 300)
    skyline = "-60 640, 200 430, 380 540, 590 380, 700 470, 850 270, 1020 470, 1130 400, 1300 540"
    skyline += ", 1470 420, 1680 620"
    c.mountain("#b09a9c #6d7ca6", skyline, snow="#fff", snowline=420)
    c.hills("#7fa860 #4f8452", 590, 650, 700, 670, 580)
    c.grove("pine", "#2c6150", 56, 30, "0 690, 1600 704")
    c.water("#52dcd4 #12709a", 702, "#ffffff88", 850)
    c.hills("#86b455 #2c6140", 760, 780, 880, 850, 760, 750)
    c.figures("tent", "#ff7a3c", 86, "1110 812")
    c.figures("tent", "#7a2a1c", 36, "1110 812")
    c.specks("#ffd9f0", 9, 50, "0 800, 520 900")
    c.specks("#ffe66b", 9, 40, "1150 800, 1600 900")


def glacier(c: Canvas) -> None:
    c.sky("#1d2468 #5a4aa6 #d98ab0 #ffd0b0")
    c.stars(220)
    c.crescent(560, 250)
    skyline = "300 700, 640 440, 720 470, 860 250, 990 430, 1070 390, 1400 700"
    c.mountain("#8a6aa6 #6a6ab0", skyline, snow="#ffd6cc", snowline=520, shade="#3a34a066")
    c.shape("#e6e4ff #8fd0f0 #3f86c0", "M760 560q80-30 150 0 120 160 520 440H200q440-280 560-440")
    cracks = "M770 620l50 12 60-14m-170 70 70 18 50-16 90 12m-300 70 90 8 60 22m70-14 80-18 80 16"
    c.line("#2f7cc0aa", 7, cracks + "M520 880l130-20 90 26m110-10 120 14 110-24")
    left = "-40 420, 120 330, 260 470, 380 400, 520 600, 640 660, 560 800, 380 1000"
    c.mountain("#463c80 #1c2050", left, snow="#d9c4ec", snowline=430, roughness=0.12)
    right = "1240 1000, 1060 760, 1020 660, 1200 440, 1300 500, 1460 320, 1660 460"
    c.mountain("#463c80 #1c2050", right, snow="#d9c4ec", snowline=450, roughness=0.12)
    c.line("#e5403a", 2, "M760 738q30 0 54-24 24 0 46-26")
    c.figures("walker", "#1c2050", 46, "760 760, 814 736, 860 710")


def summit(c: Canvas) -> None:
    c.sky("#0e1650 #2c3f9e #b078c0 #ffae80 #ffe9a8")
    c.stars(300)
    c.sun("#fff6cf", 550, 520, 76)
    c.cloud_sea("#ffd9bd #e79ab0", 630, 90)
    c.mountain("#8a6ab0", "60 760, 240 550, 420 760", snow="#ffe0d6", snowline=620)
    c.mountain("#8a6ab0", "1220 760, 1380 530, 1470 620, 1640 760", snow="#ffe0d6", snowline=610)
    c.cloud_sea("#fbc4c0 #9a7cc4", 700, 130)
    skyline = "140 1000, 460 740, 660 560, 800 380, 910 520, 1050 660, 1400 1000"
    c.mountain("#fff6ee #f0d4e6 #8a90d8", skyline, shade="#3a44b077", roughness=0.04)
    steps = "M590 740h0m26-26h0m4-30h0m30-20h0m6-32h0m28-24h0m6-32h0m28-26h0m8-34h0"
    c.line("#8a86cc", 7, steps)
    c.figures("walker", "#2a2450", 52, "742 484")
    c.cloud_sea("#b49ad6 #3a3c8c", 860, 170)
