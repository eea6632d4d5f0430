import ControllerKit
import Testing

struct FormsScreenTests {
  @Test func `a table that may come from a slip names the known word`() throws {
    let app = try TestApp(terms: [("portus, portī, m.", "Hafen")], columns: 90, rows: 24)
    app.press("f")
    #expect(app.screen.contains("The lexicon has “portus, portūs, m.”"))
  }

  @Test func `f shows the table, with the endings set apart`() throws {
    let app = try TestApp()
    app.press("f")
    #expect(
      app.screen == """
         rēx, rēgis, m.          3rd declension
         Declension
         ━━━━━━━━━━────────────────────────────
                singular  plural
          nom.  rēx       rēgēs
          gen.  rēgis     rēgum
          dat.  rēgī      rēgibus
          acc.  rēgem     rēgēs
          abl.  rēge      rēgibus


         esc back  ? help
        """)
    #expect(app.text(with: .bold).contains("isumīibus"))
  }

  @Test func `the arrows change tabs, and Esc goes back to the card`() throws {
    let app = try TestApp(terms: [("dūcō, dūcere, dūxī, ductum", "lead")], columns: 80, rows: 24)
    app.press("f", .right)
    #expect(app.screen.contains("1 sg.  dūcam    dūcar"))
    #expect(app.screen.contains("dūxissent   ductī essent"))
    app.press(.escape)
    #expect(!app.screen.contains("Subjunctive"))
  }

  @Test func `a table that is too wide is cut in two, and no form is lost`() throws {
    let app = try TestApp(terms: [("perīculōsus, -a, -um", "dangerous")], columns: 40, rows: 80)
    app.press("f", .right, .right)
    #expect(app.screen.contains("perīculōsissimārum") && app.screen.contains("neuter"))
  }

  @Test func `a word without forms says why`() throws {
    let app = try TestApp(terms: [("sed", "but")])
    app.press("f")
    #expect(app.screen.contains("“sed” does not change its form."))
  }

  @Test func `a bare form shows the tables of the word that it belongs to`() throws {
    let app = try TestApp(terms: [("regibus", "for kings"), ("rēx, rēgis, m.", "king")])
    app.press("f")
    #expect(app.lines[0].hasPrefix(" rēx, rēgis, m.") && app.screen.contains("rēgum"))
  }

  @Test func `a form of several words asks which is meant`() throws {
    let app = try TestApp(terms: [
      ("regis", "of a king"), ("rēx, rēgis, m.", "king"), ("regō, regere, rēxī, rēctum", "rule"),
    ])
    app.press("f")
    #expect(app.screen.contains("Which “regis”?"))
    app.press(app.screen.contains("1  regō") ? "1" : "2")
    #expect(app.lines[0].hasPrefix(" regō"))
  }

  @Test func `an entry without macrons says that its forms have none`() throws {
    let app = try TestApp(terms: [("gurrio, gurrire, gurrivi, gurritum", "chatter")], columns: 80)
    app.press("f")
    #expect(app.lines[0].hasSuffix("macrons not marked · 4th conjugation"))
  }
}
