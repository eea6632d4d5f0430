import ControllerKit
import Testing

struct KeyDecoderTests {
  private func keys(_ bytes: [UInt8]) -> [Key] {
    var decoder = KeyDecoder()
    return bytes.compactMap { decoder.key(for: $0) }
  }

  @Test func `a character is one key, whose bytes may come one by one`() {
    #expect(keys(Array("aā漢😀\r\u{13}".utf8)) == ["a", "ā", "漢", "😀", .enter, .control("s")])
  }

  @Test func `a stray byte takes nothing with it`() {
    #expect(keys([0xE9, 0x61, 0x81, 0x62, 0xFF, 0xE6, 0xBC, 0xC4, 0x81]) == ["a", "b", "ā"])
  }

  @Test func `the keypad types what is printed on it`() {
    let typed = ["Op", "Oy", "Om", "OM"].map(KeyDecoder.key(forSequence:))
    #expect(typed == ["0", "9", "-", .enter])
  }
}
