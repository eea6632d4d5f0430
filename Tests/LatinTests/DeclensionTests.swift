import Latin
import Testing

struct DeclensionTests {
  @Test(
    arguments: rows(
      """
      puella, puellae, f.: abl sg = puellā; gen pl = puellārum; loc sg =
      Aenēās, Aenēae, m.: acc sg = Aenēān/Aenēam
      Rōma, Rōmae, f. | noun | singular; locative: loc sg = Rōmae; nom pl =
      Athēnae, Athēnārum, f. pl. | noun | locative: loc pl = Athēnīs; nom sg =
      servus, servī, m.: voc sg = serve; acc pl = servōs
      Vergilius, Vergiliī, m.: voc sg = Vergilī; gen sg = Vergiliī/Vergilī
      cōnsilium, cōnsilī, n.: abl sg = cōnsiliō; nom pl = cōnsilia
      liber, librī, m.: voc sg = liber; acc sg = librum
      vulgus, vulgī, n.: acc sg = vulgus; nom pl =
      Orpheus, Orpheī, m. | noun | singular; voc sg = Orpheu: voc sg = Orpheu; nom pl =
      Italia, Italiae, f.: nom pl =
      Gallus, Gallī, m.: nom pl = Gallī
      rēx, rēgis, m.: gen pl = rēgum; acc pl = rēgēs
      corpus, corporis, n.: acc sg = corpus; nom pl = corpora
      urbs, urbis, f.: gen pl = urbium; acc pl = urbēs/urbīs; abl sg = urbe
      Panthūs, Panthī, m.: nom sg = Panthūs; voc sg = Panthū
      ops, opis, f. | noun | nom sg = -; gen pl + (opium): nom sg =; gen pl = opum
      canis, canis, m./f.: gen pl = canum
      animal, animālis, n.: abl sg = animālī; nom pl = animālia
      os, ossis, n.: nom pl = ossa; gen pl = ossium
      moenia, moenium, n. pl.: abl pl = moenibus; acc pl = moenia
      rūs, rūris, n. | noun | locative: loc sg = rūrī/rūre
      vīs, vīs, f.: acc sg = vim; gen pl = vīrium; dat sg =
      manus, manūs, f.: dat sg = manuī; gen pl = manuum
      cornū, cornūs, n.: nom pl = cornua
      diēs, diēī, m.: gen sg = diēī; abl pl = diēbus
      fidēs, fideī, f.: dat sg = fideī
      iūs iūrandum, iūris iūrandī, n.: abl sg = iūre iūrandō
      socius, sociī, m.: voc sg = socie
      Sperchīus, Sperchīī, m.: voc sg = Sperchīe; gen sg = Sperchīī
      Capaneus, Capaneī, m.: voc sg =; acc sg = Capaneum
      Androgeōs, Androgeī, m.: nom sg = Androgeōs; acc sg =
      sūmen, -nis, n.: gen sg = sūminis
      putāmen, -is, n.: gen sg = putāminis
      mūcor, -is, m.: gen sg = mūcōris
      statēr, -is, m.: gen sg = statēris
      rēs mīlitāris, reī mīlitāris, f.: abl sg = rē mīlitārī; acc sg = rem mīlitārem
      cīvis Rōmānus, cīvis Rōmānī, m.: acc sg = cīvem Rōmānum
      fīlius cōnsulis, fīliī cōnsulis, m.: acc sg = fīlium cōnsulis
      ōra maris, ōrae maris, f.: acc sg = ōram maris
      tribūnus plēbis, tribūnī plēbis, m.: dat sg = tribūnō plēbis
      Alcaeus, Alcaeī, m.: voc sg = Alcaee
      plēbis scītum, plēbis scītī, n.: abl sg = plēbis scītō
      pater familiās, patris familiās, m.: acc sg = patrem familiās
      """))
  func `nouns decline`(row: Substring) throws { try expectForms(row) }

  @Test(
    arguments: rows(
      """
      altus, alta, altum | adjective | compared; adverb: comp abl f sg = altiōre; superl nom n pl = altissima; adv = altē
      miser, misera, miserum | adjective | compared; adverb: voc m sg = miser; superl nom m sg = miserrimus; adv comp = miserius
      ācer, ācris, ācre | adjective | adverb: nom f sg = ācris; abl m sg = ācrī; adv = ācriter
      prūdēns, prūdentis | adjective | adverb: acc n sg = prūdēns; nom n pl = prūdentia; adv = prūdenter
      pauper, pauperis: gen m pl = pauperum; abl f sg = paupere
      similis, simile | adjective | compared: superl nom f sg = simillima
      magnus, magna, magnum: comp nom n sg = maius; adv superl = maximē
      multus, multa, multum: comp nom n sg = plūs; comp gen m pl = plūrium
      melior, melius: nom n pl = meliōra; comp nom m sg =
      alius, alia, aliud: acc n sg = aliud; dat f sg = aliī
      Rōmānus, Rōmāna, Rōmānum: comp nom m sg =; adv =
      pār, paris | adjective | adverb: comp nom m sg =; adv = pariter
      inops, inopis | adjective | gen pl = inopum: gen m pl = inopum; adv =
      dīves, dīvitis | adjective | nom pl n = dītia: nom n pl = dītia
      ambiguus, -a, -um | adjective | adverb: comp nom m sg =; adv = ambiguē
      mīrābilis, -e | adjective | comparative: comp nom m sg = mīrābilior; superl nom m sg =
      montānus, -a, -um: comp nom m sg =
      viridis, -e | adjective | comparative: comp nom m sg = viridior; adv =
      falsus, -a, -um | adjective | superlative; adverb falsō: adv = falsō; comp nom m sg =
      altus, -a, -um: comp nom m sg =; adv =
      idōneus, idōnea, idōneum: superl nom m sg =
      paucī, paucae, pauca | adjective | compared: nom m sg =; comp nom m pl = pauciōrēs
      """))
  func `adjectives decline, and compare only if they can`(row: Substring) throws {
    try expectForms(row)
  }

  @Test(
    arguments: rows(
      """
      ego, meī: dat sg = mihi
      suī, sibi, sē: acc = sē/sēsē; nom =
      is, ea, id: dat m pl = eīs/iīs
      ipse, ipsa, ipsum: nom n sg = ipsum; gen f sg = ipsīus
      quīdam, quaedam, quoddam: acc m sg = quendam; gen f pl = quārundam
      aliquis, aliquid: nom n pl = aliqua
      uterque, utraque, utrumque: dat m sg = utrīque
      alteruter, alterutra, alterutrum: gen f sg = alterutrīus
      duo, duae, duo: dat f pl = duābus
      trēs, tria: gen n pl = trium
      mīlle: abl pl = mīlibus
      """))
  func `pronouns and numerals decline`(row: Substring) throws { try expectForms(row) }

  @Test func `a table has the vocative only where it differs, and joins genders that agree`() throws
  {
    let noun = FormSection.sections(of: try Entry("servus, servī, m.").forms())
    #expect(
      noun[0].tables[0].rows.map(\.label) == ["nom.", "gen.", "dat.", "acc.", "abl.", "voc."])
    let fortis = Entry(
      "fortis, forte", partOfSpeech: .adjective, usage: try Usage("compared; adverb"))
    let adjective = FormSection.sections(of: try fortis.forms())
    #expect(adjective.map(\.title) == ["Positive", "Comparative", "Superlative", "Adverb"])
    #expect(adjective[0].tables[0].columns == ["masc. and fem.", "neuter"])
    #expect(adjective[0].tables[0].rows.count == 5)
  }

  @Test(arguments: [
    "cīmex, -cis, m.", "tarmes, -tis, m.", "vir fortis, virī fortis, m.",
    "magister nāvis, magistrī nāvis, m.",
  ])
  func `an entry that leaves its forms open has no table`(text: String) {
    #expect(throws: InflectionError.self) { try Entry(text).forms() }
  }
}
