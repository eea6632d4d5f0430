import ControllerKit
import Study
import Testing

@testable import Tabella

struct TagChoiceTests {
  private let app: TestApp

  init() throws {
    var words = TestApp.words
    (words[0].tags, words[3].tags) = (["War", "people"], ["war"])
    app = try TestApp(words: words, columns: 80, rows: 24)
  }

  @Test func `a drill takes the words of a tag from every lesson`() {
    app.press("d")
    app.click("War")
    #expect(app.screen.contains("2 words"))
    app.press(.enter)
    #expect(app.screen.contains("0 / 2"))
  }

  @Test func `a review takes the words of a tag`() {
    app.press("R")
    app.click("people")
    app.press(.enter)
    #expect(app.lines[0].hasSuffix("1 new"))
  }
}
