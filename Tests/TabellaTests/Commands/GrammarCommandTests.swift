import TestSupport
import Testing

struct GrammarCommandTests {
  private let program: TestProgram

  init() throws {
    program = try .withNounAndVerbAlone()
  }

  @Test func `forms names the known word for which an entry may be a slip`() {
    #expect(program.run("forms", "portus, -ī m.").output.contains("has “portus, portūs, m.”"))
    #expect(!program.run("forms", "portus, -ūs m.").output.contains("The lexicon has"))
  }

  @Test func `forms prints a table for a headword`() {
    #expect(
      program.run("forms", "rex").output == """
        rēx, rēgis, m.: king
        noun, 3rd declension

              singular  plural
        nom.  rēx       rēgēs
        gen.  rēgis     rēgum
        dat.  rēgī      rēgibus
        acc.  rēgem     rēgēs
        abl.  rēge      rēgibus

        """)
  }

  @Test func `an entry without forms is a failure, but in JSON only an error member`() {
    let outcome = program.run("forms", "xqzt")
    #expect(outcome.status == 1 && outcome.errors.contains("does not show how it inflects"))
    let json = program.run("forms", "-", "--json", input: "xqzt\namō (1)\n")
    #expect(json.status == 0 && json.output.contains(#""forms":[],"error":"#))
    #expect(json.output.contains(#"{"form":"amāvisse","tags":["perf","inf","act"]}"#))
  }

  @Test func `a form that is not in use is in no table, and is marked in JSON`() {
    #expect(!program.run("forms", "aurum, aurī, n.").output.contains("aurōrum"))
    #expect(!program.run("forms", "aurum", "--json").output.contains("aurōrum"))
    let json = program.run("forms", "aurum, aurī, n.", "--json").output
    #expect(json.contains(#"{"form":"aurōrum","tags":["gen","pl"],"unused":true}"#))
  }

  @Test func `proofread names what is amiss, mends what is sure, and can be undone`() throws {
    let list =
      "latin,meaning\n\"mons, montis, f.\",mountain\n\"amo, amare\",love\n\"portus, -ī m.\",harbour\n"
    program.run("import", try program.folder.write("list.csv", list), "--deck", "L")
    let found = """
      slip: mons, montis, f. → mōns, montis, m.
      doubt: portus, -ī m. → portus, portūs m.
      macrons: amo, amare → amō, amāre

      """
    #expect(program.run("proofread", "--deck", "L").output == found)
    #expect(
      program.run("proofread", "--deck", "L", "--fix").errors
        == "Mended 1 slip and 1 word in need of macrons. Left 1 doubt to you.\n")
    #expect(
      program.run("proofread", "--deck", "L").output == "doubt: portus, -ī m. → portus, portūs m.\n"
    )
    program.run("undo")
    #expect(program.run("proofread", "--deck", "L").output == found)
  }

  @Test func `lookup gives the word and the parse`() {
    #expect(
      program.run("lookup", "tulissentque,", "xqzt").output == """
        tulissentque,
          ferō, ferre, tulī, lātum: carry
            pluperfect subjunctive active, 3rd person plural
            with -que: and
        xqzt: not found

        """)
  }

  @Test func `list finds a form that is spelt in no entry`() {
    #expect(program.run("list", "regibus").output == "rēx, rēgis, m.\tking\t1\tT\n")
    #expect(program.run("list", "regibus", "--lesson", "2").output.isEmpty)
  }
}
