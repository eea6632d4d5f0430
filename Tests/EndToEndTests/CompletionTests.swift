import Testing

struct CompletionTests {
  @Test(arguments: [
    ("dri", "drill"), ("decks ren", "rename"), ("--db x.db drill --as", "--ask"),
    ("export --format = js", "json"), ("drill --deck Co", "Core"), ("config macr", "macrons"),
    ("config forms macr", ""),
  ])
  func `bash completes commands, options and their values`(typed: String, offer: String) throws {
    let installation = try Installation()
    let script = """
      tabella() { "$0" "$@"; }
      eval "$(tabella generate bash)"
      COMP_WORDS=(tabella \(typed))
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      _tabella
      printf %s "${COMPREPLY[*]}"
      """
    #expect(try installation.shell("bash -c '\(script)' $0").output == offer)
  }
}
