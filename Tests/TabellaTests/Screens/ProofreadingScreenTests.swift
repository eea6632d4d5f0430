import ControllerKit
import Library
import Study
import Testing
import WordStore

@testable import Tabella

struct ProofreadingScreenTests {
  @Test func `the ticked entries are mended, and a doubt is not ticked`() throws {
    let app = try TestApp(terms: [
      ("mons, montis, f.", "mountain"), ("portus, -ī m.", "harbour"), ("amo, amare", "love"),
    ])
    app.give("proofread")
    #expect(
      app.screen.contains("[✓] mōns, montis, m.") && app.screen.contains("[ ] portus, portūs"))
    #expect(app.screen.contains("Now: mons, montis, f."))
    app.press(.down, .down, .space, .enter)
    let terms = try app.library.store.terms(in: app.library.deck(named: nil).key)
    #expect(terms.map(\.latin) == ["mōns, montis, m.", "portus, -ī m.", "amo, amare"])
    #expect(app.screen.contains("mōns"))
  }

  @Test func `a sound deck is said to be so`() throws {
    let app = try TestApp(terms: [("rēx, rēgis, m.", "king")])
    app.give("proofread")
    #expect(app.screen.contains("Nothing to correct"))
  }
}
