extension EnglishVerb {
  /// A compound goes as its root does: *understood*, *foresaw*.
  static let prefixes = [
    "", "a", "be", "for", "fore", "mis", "out", "over", "re", "un", "under", "up", "with",
  ]
  static let onlySeemCompound = Set(words: "behave relay belie")

  /// The past tense and, where it differs, the participle.
  static let irregulars: [String: (past: [String], participle: [String])] = {
    let table = """
      abide abided/abode, be was been, bear bore borne/born, beat beat beaten, begin began begun, \
      bend bent, bereave bereaved/bereft, beseech besought/beseeched, bet bet, \
      bid bade/bid bidden/bid, bind bound, bite bit bitten, bleed bled, blow blew blown, \
      break broke broken, breed bred, bring brought, broadcast broadcast, build built, \
      burn burnt/burned, burst burst, buy bought, cast cast, catch caught, choose chose chosen, \
      cleave cleft/clove cleft/cloven, cling clung, come came come, cost cost, creep crept, cut cut, \
      deal dealt, dig dug, do did done, draw drew drawn, dream dreamt/dreamed, drink drank drunk, \
      drive drove driven, dwell dwelt/dwelled, eat ate eaten, fall fell fallen, feed fed, feel felt, \
      fight fought, find found, flee fled, fling flung, fly flew flown, forsake forsook forsaken, \
      freeze froze frozen, get got got/gotten, forget forgot forgotten, beget begot begotten, \
      gird girded/girt, give gave given, go went gone, grind ground, grow grew grown, \
      hang hung/hanged, have had, hear heard, hew hewed hewn, hide hid hidden, hit hit, hold held, \
      hurt hurt, keep kept, kneel knelt/kneeled, knit knitted/knit, know knew known, lay laid, \
      waylay waylaid, inlay inlaid, lead led, lean leaned/leant, leap leapt/leaped, \
      learn learnt/learned, leave left, lend lent, let let, lie lay lain, light lit/lighted, \
      alight alighted, lose lost, make made, mean meant, meet met, mow mowed mown/mowed, \
      partake partook partaken, pay paid, plead pleaded/pled, prove proved proved/proven, put put, \
      quit quit, read read, rend rent, rid rid, ride rode ridden, ring rang rung, rise rose risen, \
      run ran run, saw sawed sawn, say said, gainsay gainsaid, see saw seen, seek sought, sell sold, \
      send sent, set set, sew sewed sewn/sewed, shake shook shaken, shear sheared shorn/sheared, \
      shed shed, shine shone, shoot shot, show showed shown, shrink shrank shrunk, shut shut, \
      sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung, \
      slink slunk, slit slit, smell smelt/smelled, smite smote smitten, sow sowed sown/sowed, \
      speak spoke spoken, speed sped/speeded, spell spelt/spelled, spend spent, spill spilt/spilled, \
      spin spun, spit spat, split split, spoil spoilt/spoiled, spread spread, spring sprang sprung, \
      stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk, \
      strew strewed strewn, stride strode stridden, strike struck, string strung, \
      strive strove/strived striven/strived, swear swore sworn, sweep swept, \
      swell swelled swollen/swelled, swim swam swum, swing swung, take took taken, teach taught, \
      tear tore torn, tell told, think thought, thrive thrived/throve thrived, throw threw thrown, \
      thrust thrust, tread trod trodden, wake woke woken, wear wore worn, weave wove woven, \
      interweave interwove interwoven, wed wedded/wed, weep wept, win won, wind wound, wring wrung, \
      write wrote written
      """
    return table.split(separator: ", ").reduce(into: [:]) { verbs, line in
      let parts = line.split(separator: " ").map { $0.split(separator: "/").map(String.init) }
      verbs[parts[0][0]] = (parts[1], parts[parts.count - 1])
    }
  }()
}
