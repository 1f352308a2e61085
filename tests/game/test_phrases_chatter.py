"""Model-written, model-labelled asks as people type them on phones, in every language.

Each line is what the first seat types, then the seat, count and rank that were meant. A dash is
a part that the panel must ask for. After "~", the panel may ask for any part. "none" makes no move.
"""

from dataclasses import astuple

import pytest

from bot.language.languages import Languages, shipped
from game.phrases import SeatNames, read_ask

LANGUAGES = Languages(shipped())
TABLES = {
    ("en", "Ann Dev Maya Oliver"): """
        dev gimme those 2 jacks lmao = 1 2 J
        right maya cough up 3 nines = 2 3 9
        oliver i reckon youve got a queen = 3 1 Q
        omg dev hand over the two aces already = 1 2 A
        maya any chance you have 2 sixes? = 2 2 6
        sorry oliver but i need 2 kings = 3 2 K
        dev you wouldnt happen to have a ten would you = 1 1 T
        Maya do you have the 7 of clubs = 2 1 7
        oliver 2 jakcs = 3 2 J
        dev 3 eigths plzzz = 1 3 8
        Maya give me too fives = 2 2 5
        lets go with oliver, 2 fours = 3 2 4
        dev your last king please = 1 1 K
        maya 2 aces i mean 3 = 2 3 A
        maya 2 aces actually make that queens = 2 2 Q
        dev 2 kings no wait oliver = 3 2 K
        oliver the 3, 2 of them = 3 2 3
        dev 4, i want 2 = 1 - -
        dev 6 twice = 1 2 6
        maya 5 2 = 2 - -
        maya jacks, two = 2 2 J
        Dev A 2 = 1 - -
        Dev A 3 please = 1 - -
        dev 2 11 = ~ 1 2 J
        dev 3 1 = 1 - -
        oliver 2 kings jk = none
        dont ask dev for 2 kings = none
        dev took my 2 kings = none
        dev the king of hearts and spades = none
        dev 2 queens not kings = ~ 1 2 Q
        maya im after 2 tens this time = 2 2 T
        yo oliver fork over a pair of 8s bruh = 3 2 8
    """,
    ("en", "Ann Will King Hope"): """
        will can i get 2 sevens = 1 2 7
        king got 3 queens? = 2 3 Q
        hope you have 2 aces = - 2 A
        2 kings from hope = 3 2 K
        king i want a king = 2 1 K
    """,
    ("en", "Ann Noah Zara Liam"): """
        noah i swear you have 2 kings = 1 2 K
        zara pass us 2 nines love = 2 2 9
        liam be honest, 3 jacks? = 3 3 J
        alright noah pay up, two queens = 1 2 Q
        hmmm zara gimme ur ace = 2 1 A
        Liam I’d like to ask you for three sixes please = 3 3 6
        noah those 2 sevens are mine = 1 2 7
        zara do u happen to be holding a jack = 2 1 J
        liam can i pls have 2 of the 4s = 3 2 4
        payback time noah 3 tens = 1 3 T
        Zara have you got free queens = 2 3 Q
        Liam do you have won ace = 3 1 A
        noah 2 ace’s = 1 2 A
        zara 2 sevns = 2 2 7
        liam 2 kings sorry 1 = 3 1 K
        noah 3 fives, no, 2 fives = 1 2 5
        zara ace of spades = 2 1 A
        liam card 6, 2 of them = 3 2 6
        noah for the 3 i'll take 2 = 1 2 3
        zara number 4 x 2 = 2 2 4
        liam 2 queens 🙏🙏 ty bestie = 3 2 Q
        i choose noah and i want 2 eights = 1 2 8
        zara no kings? = none
        liam had 2 kings = none
        noah 2 kings... or not = none
        should i ask zara or liam for 2 kings = none
        liam 2 k's and a q = none
        noah all 3 of ur 9s thx = 1 3 9
        zara 1 more queen = 2 1 Q
        liam 2 kings if u got em = 3 2 K
    """,
    ("en", "Ann Chase Penny Queen"): """
        chase 2 queens = 1 2 Q
        queen do you have a queen = 3 1 Q
        penny for your 2 aces = 2 2 A
        gimme a king queen = 3 1 K
    """,
    ("en", "Ann Raj Emily Kofi"): """
        raj u still got those 2 queens? = 1 2 Q
        emily i'm coming for your 3 aces = 2 3 A
        kofi mate sling us a jack would ya = 3 1 J
        Raj, might I trouble you for two nines = 1 2 9
        emily 2 sixes ty ty = 2 2 6
        ok ok kofi 3 fours = 3 3 4
        raj gimme them 2 kings = 1 2 K
        Emily do you have too tens = 2 2 T
        kofi 2 qeens = 3 2 Q
        raj the jack of diamonds pls = 1 1 J
        emily 3 eights wait no 2 = 2 2 8
        kofi 4s, i need 3 = 3 3 4
        raj your 6, both of them = 1 2 6
        emily dont you have a 9? = 2 1 9
        kofi 2 kings and that's an order = 3 2 K
        ill ask raj for a five i guess = 1 1 5
        emily any 2 sevens = 2 2 7
        kofi i bet you're sat on 3 jacks = 3 3 J
        raj 2 aces later = none
        emily already asked for 2 kings = none
        kofi doesnt have 2 kings = none
        raj 2 kings 2 queens = none
    """,
    ("en", "Ann Hana Jorge Pete"): """
        hana lemme get 3 of them queens = 1 3 Q
        jorge you've been hoarding 2 nines haven't you = ~ 2 2 9
        pete 2 jacks if you'd be so good = 3 2 J
        Hana any chance of a six = 1 1 6
        jorge 2 acse = 2 2 A
        pete 3 kings, hand them over buddy boy = 3 3 K
        hana 2 tens no sorry 2 nines = 1 2 9
        jorge the 7, 3 cards please = 2 3 7
        pete have you got the two of spades = 3 1 2
        yoooo hana 2 fives = 1 2 5
        ok this is a long shot but jorge 3 eights = 2 3 8
        pete i want ur 2 4s rn = 3 2 4
        hana gave me 2 kings = none
        everyone except pete 2 kings = none
    """,
    ("en", "Ann Ben Cy Di"): """
        ben 2 kings no wait = none
        ben 2 kings, no, thanks = none
        ben 2 kings sorry cy = none
        ben 2 kings sorry and queens = none
        ben 2 kings wait for cy = none
        ben 2 kings no wait cy = 2 2 K
        @Ben 2 kings no wait 3 = 1 3 K
        ben 2 kings no wait queens = 1 2 Q
        ben 2 kings no wait queen = 1 - Q
        ben 2 kings no wait any queens = 1 - Q
        ben a king no wait queens = 1 - Q
        ben 2 kings no wait 2 = 1 - -
        ben 2 5 no wait 3 = 1 - -
        ben 2 kings no wait the 3 = 1 - -
        ben 2 kings no wait not 3 = none
        ben 2 kings no wait bananas = none
        ben 2 kings no queens = none
        ben you don't have 2 kings = none
        ben you don't have 2 kings? = 1 2 K
        ben 2 kings no? = 1 2 K
        ben 2 kings no = none
        ben 2 kings next turn = none
        ben up to 3 kings = none
        ben i'll give you 2 kings = none
        ben 2 kings blorp = 1 - K
        ben blorp 2 kings = 1 - K
        ben 3 blorp 2 = 1 - -
        ben 3, 2 = 1 - -
        ben 2-3 = 1 - -
        ben the 3 2 = 1 - -
        ben the 3 7 = 1 3 7
        ben 3 card 2 = 1 - -
        ben your 3 cards, give me 2 = 1 - -
        ben give me 2, the 3 card = 1 - -
        ben 4, the 2 = 1 - -
        ben 3 2 cards = 1 - -
        ben 2x3 = 1 - -
        ben 2 × A = 1 2 A
        ben 3 1s = 1 - -
        ben 2 4x = 1 - -
        ben 2 kk = 1 - -
        ben 2 3 k = none
        k ben 2 = 1 - -
        k ben 2 queens = 1 2 Q
        ben k and 2 queens = none
        ben 2 things = 1 - -
        ben quens = 1 - -
        ben i want to ask for kings = 1 - K
    """,
    ("en", "Ann Ben Jacky Lucky"): """
        ben 2 jacky = none
        lucky 2 kings = 3 2 K
    """,
    ("de", "Anna Björn Mia Felix"): """
        bjoern rück die 2 damen raus alter = 1 2 Q
        mia hast du nicht zufällig einen könig? = 2 1 K
        felix ich hätt gern drei neuner = 3 3 9
        so björn jetzt gibste mir 2 asse hehe = 1 2 A
        mia die herz 7 bitte = 2 1 7
        felix 2 könge = 3 2 K
        björn 2 buben ne warte 3 = 1 3 J
        mia 2 damen ähm ich meine könige = 2 2 K
        felix die 4, davon 2 = ~ 3 2 4
        björn die 3 2 mal = 1 2 3
        mia von den 6ern 3 stück = 2 3 6
        felix von der 3 zwei = 3 2 3
        ich versuchs mal bei mia mit 2 achten = 2 2 8
        björn die anderen beiden könige = 1 2 K
        felix du hast doch safe 3 zehnen oder = ~ 3 3 T
        sorry mia aber ich brauch deinen letzten könig = 2 1 K
        björn 2 fünfen bitteee = 1 2 5
        felix hosch du zwei buba = 3 2 J
        mia gimme 2 siebener gell = 2 2 7
        felix wie schauts aus mit 2 sechsen = 3 2 6
        björn hast du damen = 1 - Q
        mia ich will keine 2 könige = none
        felix hat mir 2 könige geklaut = none
        björn 2 könige oder damen = none
        nicht mia 2 könige = none
        felix haste vllt n ass = 3 1 A
        mia 2x bube = 2 2 J
        björn ein könig wär nice = 1 1 K
        felix 3 mal die 7 = 3 3 7
        mia du hast keine 2 könige = none
        björn gib mir sofort meine 3 asse wieder = 1 3 A
    """,
    ("de", "Anna Jonas Sophie Tim"): """
        jonas kann ich bitte 2 könige haben = 1 2 K
        sophie ich bin mir sicher du hast 3 siebenen = 2 3 7
        tim ein ass wenn ich bitten darf = 3 1 A
        jonas gib meine 2 damen zurück du dieb = 1 2 Q
        sophie hättest du eventuell nen buben = 2 1 J
        tim von dir will ich drei neunen = 3 3 9
        jonas ich nehm dann mal 2 achter = 1 2 8
        sophie wie stehts mit zwei zehnen = 2 2 T
        tim 2 fünfer pls = 3 2 5
        jonas 2 damne = 1 2 Q
        sophie 2 könige, nein, 3 könige = 2 3 K
        tim ein ass äh zwei = ~ 3 2 A
        jonas den kreuz buben = 1 1 J
        sophie karte 6, 2 stück = 2 2 6
        tim von den 3 gib mir 2 = 3 2 3
        jonas buben, zwei = 1 2 J
        jetzt ist sophie dran, 3 vieren = ~ 2 3 4
        tim du hast 2 könige stimmts = 3 2 K
        jonas du hast doch 2 asse, oder? = 1 2 A
        sophie rüber mit den beiden damen = 2 2 Q
        tim kein könig = none
        jonas hatte 2 könige = none
        sophie oder tim 2 könige = none
        jonas 2 könige war ein witz = none
        ich frag tim nach 2 siebenern = 3 2 7
        sophie nur 1 neun = 2 1 9
        jonas magst du mir drei damen geben = 1 3 Q
        tim 2 buben her aber flott = 3 2 J
    """,
    ("de", "Anna Bauer Mark Jan"): """
        bauer hast du 2 bauern = 1 2 J
        mark ein bauer bitte = 2 1 J
    """,
    ("de", "Anna Lukas Nele Emre"): """
        lukas hast du die 2 damen noch? = 1 2 Q
        nele ich hol mir deine 3 asse = 2 3 A
        emre digga schieb mal nen buben rüber = 3 1 J
        Lukas, würdest du mir bitte zwei Neunen geben? = 1 2 9
        nele 2 sechsen dankeee = 2 2 6
        okay okay emre 3 vierer = 3 3 4
        lukas immer her mit den 2 königen = 1 2 K
        nele hast du zwei 10 = 2 2 T
        emre 2 danen = 3 2 Q
        lukas den karo buben = 1 1 J
        nele 3 achten nein warte 2 = 2 2 8
        emre von der 4 brauch ich 3 = 3 3 4
        lukas deine 6, beide = 1 2 6
        nele du hast nicht zufällig ne 9 = 2 1 9
        emre 2 könige und zwar sofort = 3 2 K
        ich glaub ich frag lukas nach ner fünf = 1 1 5
        nele mir fehlen 2 siebener = 2 2 7
        emre wetten du hast 3 buben = 3 3 J
        lukas 2 asse später = none
        nele hat schon nach 2 königen gefragt = none
        emre hat keine 2 könige = none
        lukas 2 könige 2 damen = none
    """,
    ("de", "Anna Paul Leonie Can"): """
        paul leih mir mal 3 damen = 1 3 Q
        leonie ich wette du sitzt auf 2 neunen = 2 2 9
        can 2 buben wenns keine umstände macht = 3 2 J
        Paul hast du zufällig eine Sechs = 1 1 6
        leonie 2 assse = 2 2 A
        can 3 könige, her damit = 3 3 K
        paul 2 zehnen nee sorry 2 neunen = 1 2 9
        leonie die 7, 3 karten = 2 3 7
        can hast du die pik zwei = 3 1 2
        heyyy paul 2 fünfen = 1 2 5
        na dann leonie gib 3 achten = 2 3 8
        can ich will deine zwei vierer jetzt = 3 2 4
        paul gab mir 2 könige = none
        alle außer can 2 könige = none
    """,
    ("es", "Ana Pablo Carmen Nico"): """
        pablo pasame 2 ochos porfaaa = 1 2 8
        carmen a que tienes tres sietes = 2 3 7
        oye nico no tendrías un rey por ahí? = 3 1 K
        pablo no tienes 2 ases? = 1 2 A
        nico dame el siete de oros = 3 1 7
        carmen afloja esas 2 reinas jajajajaja = 2 2 Q
        boludo nico pasá dos cincos = 3 2 5
        pablo 2 reyez = 1 2 K
        carmen 3 jotas digo 2 = 2 2 J
        nico dos reyes no perdón dos damas = 3 2 Q
        pablo el 4, dame 2 = 1 2 4
        carmen de 6 quiero 3 = 2 3 6
        nico el 3 dos veces = 3 2 3
        pablo 2 cartas del 4 = 1 2 4
        le voy a pedir a carmen un nueve = 2 1 9
        nico yo sé que tú tienes los dos ases = 3 2 A
        pablo los otros dos reyes = 1 2 K
        y tú carmen tienes 2 dieces? = 2 2 T
        nico me harías el favor de darme un as = 3 1 A
        pablo tnes 2 seises = 1 2 6
        carmen tienes algún rey = 2 - K
        pablo ya no quiero 2 reyes = none
        nico te doy 2 reyes = none
        a pablo no, 2 reyes = none
        carmen dos o tres ases = none
        nico 2 reyes no 3 = none
        pablo lo siento pero quiero tus 3 cuatros = 1 3 4
        carmen q tal 2 jotas = 2 2 J
    """,
    ("es", "Ana Diego Valeria Santi"): """
        diego porfa regalame 2 sietes = 1 2 7
        vale me pasas 3 reyes? = - 3 K
        santi ya sé que los tienes, dame 2 ases = 3 2 A
        valeria de casualidad tendrás una reina = 2 1 Q
        diego ando buscando dos nueves = 1 2 9
        a ver santi, 3 jotas pa mi = 3 3 J
        valeria tienes 2 cuatros verdad? = 2 2 4
        diego no me digas que tienes 2 reyes = 1 2 K
        santi me prestás un diez che = 3 1 T
        valeria kiero 2 rreyes = 2 2 K
        diego 2 ochos, no, 2 nueves = 1 2 9
        santi un rey bueno mejor dos = 3 2 K
        valeria el as de picas = 2 1 A
        diego de los 3 dame 2 = ~ 1 2 3
        santi carta 6, quiero 2 = 3 2 6
        valeria cincos, dos = 2 2 5
        diego esta va para ti: 2 damas = 1 2 Q
        santi dame mis 3 seises de vuelta = 3 3 6
        valeria un par de ases si eres tan amable = 2 2 A
        diego tienes dos tres? = 1 2 3
        santi sin reyes = none
        valeria me quitó 2 reyes = none
        diego o santi 2 reyes = none
        santi 2 reyes es broma = none
        quiero pedirle 3 ochos a diego = 1 3 8
        valeria tú y tus 2 reinas, vengan = 2 2 Q
        santi tiene 2 jotas seguro = 3 2 J
        diego dame 1 as xfa 🙏 = 1 1 A
    """,
    ("es", "Ana Javi Paula Tomás"): """
        javi te quedan 2 reinas? = 1 2 Q
        paula voy a por tus 3 ases = 2 3 A
        tomas tio pásate una jota anda = 3 1 J
        Javi, ¿serías tan amable de darme dos nueves? = 1 2 9
        paula 2 seises graciasss = 2 2 6
        bueno bueno tomás 3 cuatros = 3 3 4
        javi echa pa acá 2 reyes = 1 2 K
        paula tienes dos diez = 2 2 T
        tomas 2 riinas = 3 2 Q
        javi la sota de bastos = 1 1 J
        paula 3 ochos no espera 2 = 2 2 8
        tomás del 4 necesito 3 = 3 3 4
        javi tus 6, los dos = 1 2 6
        javi 3 los dos = 1 - -
        paula no tendrás por casualidad un 9 = 2 1 9
        tomas 2 reyes y rapidito = 3 2 K
        pues le pido un cinco a javi = 1 1 5
        paula me hacen falta 2 sietes = 2 2 7
        tomás fijo que llevas 3 jotas = 3 3 J
        javi 2 ases luego = none
        paula ya pidió 2 reyes = none
        tomás no tiene 2 reyes = none
        javi 2 reyes 2 reinas = none
    """,
    ("es", "Ana Luis Marta Álex"): """
        luis déjame 3 reinas porfi = 1 3 Q
        marta me juego algo a que tienes 2 nueves = 2 2 9
        alex 2 jotas si no es molestia = 3 2 J
        Luis por casualidad tienes un seis = 1 1 6
        marta 2 asses = 2 2 A
        álex 3 reyes, suéltalos ya = 3 3 K
        luis 2 dieces no perdón 2 nueves = 1 2 9
        marta el 7, 3 cartas = 2 3 7
        alex tienes el dos de espadas = 3 1 2
        oyeee luis 2 cincos = 1 2 5
        pues nada marta dame 3 ochos = 2 3 8
        alex quiero tus dos cuatros ya = 3 2 4
        luis me dio 2 reyes = none
        todos menos alex 2 reyes = none
    """,
    ("fr", "Léa Théo Manon Karim"): """
        théo balance tes 2 dames wesh = 1 2 Q
        manon t'as pas un roi ? = 2 1 K
        karim aurais-tu par hasard trois valets = 3 3 J
        du coup théo je te prends 2 as = 1 2 A
        manon le 7 de pique stp = 2 1 7
        karim 2 valest = 3 2 J
        theo 2 rois euh non 3 = 1 3 K
        manon 2 dames enfin plutôt 2 rois = 2 2 K
        karim les 4, j'en veux 2 = 3 2 4
        théo le 3 deux fois = 1 2 3
        manon famille 6, 3 cartes = 2 3 6
        karim 2 cartes de 4 = 3 2 4
        je tente manon avec 2 huit = 2 2 8
        théo les deux autres rois = 1 2 K
        karim jsuis sûr que t'as 3 neuf = 3 3 9
        désolé manon mais je veux ton dernier valet = 2 1 J
        théo donne 2 dix stpppp = 1 2 T
        karim envoie un as mon reuf = 3 1 A
        manon ta 2 rois = 2 2 K
        ok karim fais péter 2 sept = 3 2 7
        théo t'as des dames = 1 - Q
        manon je veux pas 2 rois = none
        karim m'a pris 2 rois = none
        théo 2 rois ou 2 dames = none
        pas manon 2 rois = none
        karim est ce que t'aurais un 6 = 3 1 6
        théo il me faut 3 cinq merciii = 1 3 5
    """,
    ("fr", "Léa Lucas Inès Max"): """
        lucas tu me files 2 rois ? = 1 2 K
        ines je suis sûre que tu as 3 sept = 2 3 7
        max par pitié un as = 3 1 A
        allez lucas rends moi mes 2 dames voleur = 1 2 Q
        inès t'aurais pas un ptit valet = 2 1 J
        max je vais te prendre trois neuf = 3 3 9
        lucas j'aimerais bien 2 huit = 1 2 8
        ines est-ce que par hasard tu aurais deux dix = 2 2 T
        max 2 cinq steuplait = 3 2 5
        lucas 2 dmaes = 1 2 Q
        inès 2 rois, non, 3 rois = 2 3 K
        max un as pardon deux = 3 2 A
        lucas le roi de coeur = 1 1 K
        ines carte 6, j'en veux 2 = 2 2 6
        max pour les 3 donne m'en 2 = 3 2 3
        lucas valets, deux = 1 2 J
        c'est pour inès, 3 quatre = 2 3 4
        max à nous deux, un roi = 3 1 K
        lucas t'as 2 rois non ? = 1 2 K
        ines je voudrais tes deux as merci bcp = 2 2 A
        max aucun roi = none
        lucas avait 2 rois = none
        ines ou max 2 rois = none
        lucas 2 rois je déconne = none
        je vais demander à max 2 sept = 3 2 7
        inès juste 1 neuf = 2 1 9
        lucas tu peux me passer trois dames = 1 3 Q
        max tu as bien 2 valets toi = 3 2 J
    """,
    ("fr", "Léa Leroy Ben Reine"): """
        reine donne moi 2 reines = 3 2 Q
        ben t'as un roi = 2 1 K
    """,
    ("fr", "Léa Paul Emma Yanis"): """
        paul t'as toujours tes 2 dames ? = 1 2 Q
        emma je viens chercher tes 3 as = 2 3 A
        yanis frérot lâche un valet là = 3 1 J
        Paul, aurais-tu l'amabilité de me donner deux neuf ? = 1 2 9
        emma 2 six merciii = 2 2 6
        bon bon yanis 3 quatre = 3 3 4
        paul par ici les 2 rois = 1 2 K
        emma tu as deux 10 = 2 2 T
        yanis 2 damez = 3 2 Q
        paul le valet de carreau = 1 1 J
        emma 3 huit non attends 2 = ~ 2 2 8
        yanis des 4, il m'en faut 3 = 3 3 4
        paul tes 6, les deux = 1 2 6
        paul 4, les 2 = 1 - -
        emma tu n'aurais pas un 9 des fois = 2 1 9
        yanis 2 rois et que ça saute = 3 2 K
        je crois que je vais demander un cinq à paul = 1 1 5
        emma il me manque 2 sept = 2 2 7
        yanis je parie que t'as 3 valets = 3 3 J
        paul 2 as plus tard = none
        emma a déjà demandé 2 rois = none
        yanis n'a pas 2 rois = none
        paul 2 rois 2 dames = none
    """,
    ("fr", "Léa Jules Zoé Malik"): """
        jules prête moi 3 dames stp = 1 3 Q
        zoe je mets ma main à couper que t'as 2 neuf = ~ 2 2 9
        malik 2 valets si c'est pas trop demander = 3 2 J
        Jules aurais tu un six par hasard = 1 1 6
        zoé 2 roiss = 2 2 K
        malik 3 rois, allez donne = 3 3 K
        jules 2 dix non pardon 2 neuf = 1 2 9
        zoé le 7, 3 cartes = 2 3 7
        malik t'as le deux de trèfle = 3 1 2
        hééé jules 2 cinq = 1 2 5
        bon bah zoé passe 3 huit = 2 3 8
        malik je veux tes deux 4 tout de suite = ~ 3 2 4
        jules m'a donné 2 rois = none
        tous sauf malik 2 rois = none
    """,
    ("pt-BR", "Ana Lucas Duda Rafael"): """
        lucas passa esses 2 valetes ai kkkkkkkk = 1 2 J
        duda vc por acaso não tem um rei? = 2 1 K
        rafa me arruma 3 setes na moral = 3 3 7
        bah lucas tu tem duas damas? = 1 2 Q
        oxe duda me dê 2 noves visse = 2 2 9
        rafael tem o 7 de copas? = 3 1 7
        lucas 2 valtes = 1 2 J
        duda 2 reis quer dizer 3 = 2 3 K
        rafael 2 damas não pera 2 reis = 3 2 K
        lucas o 4, quero 2 = 1 2 4
        duda de 6 me dá 3 = 2 3 6
        rafael 3 duas vezes = 3 2 3
        lucas 2 cartas de 4 = 1 2 4
        vou de duda, 2 oitos = 2 2 8
        lucas os outros dois reis = 1 2 K
        duda tô ligado que vc tem 3 ases = 2 3 A
        rafael pode me passar um dez por favorzinho = 3 1 T
        lucas me da teu ultimo rei = 1 1 K
        duda tem 2 cincos ae = 2 2 5
        foi mal rafael mas quero 2 quatros = 3 2 4
        lucas tem alguma dama = 1 - Q
        duda nao quero 2 reis = none
        rafael roubou 2 reis = none
        lucas 2 reis ou 2 damas = none
        duda 2 reis sqn = none
        lucas manda pra mim 3 oito = 1 3 8
        rafael quero um par de ases seu = 3 2 A
    """,
    ("pt-BR", "Ana Pedro Camila Gui"): """
        pedro me da ai 2 reis vai = 1 2 K
        camila tu não tem 3 setes não? = 2 3 7
        gui eu sei que tu tem, passa 2 ases = 3 2 A
        pedro faz a boa, 2 damas = 1 2 Q
        camila tô precisando de um valete = 2 1 J
        gui devolve meus 3 noves seu ladrão = 3 3 9
        pedro cadê meus dois oitos = 1 2 8
        camila vc teria uma rainha pra me dar = 2 1 Q
        gui 2 cinco pf = 3 2 5
        pedro 2 damsa = 1 2 Q
        camila 2 reis, não, 3 reis = 2 3 K
        gui um ás ops dois = 3 2 A
        pedro o rei de espadas = 1 1 K
        camila carta 6, quero 2 = 2 2 6
        gui do 3 me vê 2 cartas = 3 2 3
        pedro valetes, dois = 1 2 J
        agora é a camila, 3 quatros = 2 3 4
        gui perdeu playboy 2 reis = 3 2 K
        pedro tens aí dois ternos? = 1 2 3
        camila quero os 2 dez = 2 2 T
        gui sem reis = none
        pedro pegou 2 reis = none
        camila ou gui 2 reis = none
        pedro 2 reis mentira = none
        vou pedir pro gui 2 setes = 3 2 7
        camila me passa só 1 nove = 2 1 9
        pedro será que você tem três damas = 1 3 Q
        gui 2 ases na minha mão agora = 3 2 A
    """,
    ("pt-BR", "Ana Bruno Lari Caio"): """
        bruno ainda tá com as 2 damas? = 1 2 Q
        lari vim pegar seus 3 ases = 2 3 A
        caio parça descola um valete aí = 3 1 J
        Bruno, você poderia me dar dois noves? = 1 2 9
        lari 2 seis vlww = 2 2 6
        ta ta caio 3 quatros = 3 3 4
        bruno passa logo esses 2 reis = 1 2 K
        lari tem dois 10 = 2 2 T
        caio 2 damaz = 3 2 Q
        bruno o valete de ouros = 1 1 J
        lari 3 oitos não pera 2 = 2 2 8
        caio do 4 preciso de 3 = ~ 3 3 4
        bruno seus 6, os dois = 1 2 6
        lari cê não teria um 9 não = ~ 2 1 9
        caio 2 reis e sem choro = 3 2 K
        acho que vou pedir um cinco pro bruno = 1 1 5
        lari me faltam 2 setes = 2 2 7
        caio certeza que tu tem 3 valete = 3 3 J
        bruno 2 ases depois = none
        lari já pediu 2 reis = none
        caio não tem 2 reis = none
        bruno 2 reis 2 damas = none
    """,
    ("pt-BR", "Ana Igor Nanda Léo"): """
        igor me empresta 3 damas rapidinho = 1 3 Q
        nanda aposto que cê tá com 2 noves = 2 2 9
        leo 2 valetes se não for pedir muito = 3 2 J
        Igor por acaso você tem um seis = 1 1 6
        nanda 2 asses = 2 2 A
        léo 3 reis, pode ir passando = 3 3 K
        igor 2 dez ops 2 noves = 1 2 9
        nanda o 7, 3 cartas = 2 3 7
        leo tem o dois de paus = 3 1 2
        eiii igor 2 cincos = 1 2 5
        então tá nanda manda 3 oitos = 2 3 8
        leo quero seus dois quatros agr = 3 2 4
        igor me deu 2 reis = none
        todos menos leo 2 reis = none
    """,
}
CASES = [
    (language, names, *line.strip().split(" = "))
    for (language, names), lines in TABLES.items()
    for line in lines.strip().splitlines()
]


@pytest.mark.parametrize(("language", "names", "typed", "meant"), CASES)
def test_an_ask_is_read_as_it_was_meant_or_left_open(language, names, typed, meant):
    seats = [SeatNames(name) for name in names.split()]

    read = read_ask(typed, seats, 0, LANGUAGES.vocabulary(language))

    parts = ["-" if part is None else str(part) for part in astuple(read)]
    if meant == "none":
        assert read.ask is None
    elif meant.startswith("~"):
        assert all(part in ("-", own) for part, own in zip(parts, meant.split()[1:], strict=True))
    else:
        assert parts == meant.split()
