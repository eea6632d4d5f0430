// Shows Scripts/tune_parser.py what the parser sees. It is no part of the program.
//
//     CueDump WEIGHTS TEXT
//
// Prints lines of tab-separated fields:
//     rows     the names of the cues
//     cues     sweep, token, reading, tags, columns, each cue's row and its value in thousandths
//     word     the form, the chosen reading, its tags, its chance, the id and entry of each reading

import FoundationEssentials
import Latin
import Lexicon
import Passages

func line(_ fields: [String]) { print(fields.joined(separator: "\t")) }
func spelt(_ tags: Tags) -> String { tags.map(\.rawValue).joined(separator: " ") }

let weights = Weights(try String(contentsOfFile: CommandLine.arguments[1], encoding: .utf8))
let passage = Passage(try String(contentsOfFile: CommandLine.arguments[2], encoding: .utf8))
var words: [String: [Word]] = [:]

line(["rows"] + weights.names)
let parsed = ParsedPassage(passage, weights: weights) { seen in
  var cues = ""
  for cue in seen.cues { cues += String(cue.row) + " " + String(Int(cue.value * 1000)) + " " }
  line([
    "cues", "\(seen.sweep)", "\(seen.token)", "\(seen.reading ?? -1)", spelt(seen.tags),
    seen.columns.joined(separator: " "), cues,
  ])
} readings: { text in
  let readings = Lexicon.builtIn.readings(of: text)
  words[text] = readings.map(\.word)
  return readings.map(WordReading.init)
}
for (index, token) in passage.tokens.enumerated() {
  let choice = parsed.choices(ofToken: index).first
  line(
    [
      "word", token.text, "\(choice?.reading ?? -1)", spelt(choice?.tags ?? []),
      "\(choice?.chance ?? 0)",
    ]
      + words[token.text, default: []].map { "\($0.id.rawValue)|\($0.partOfSpeech)|\($0.latin)" })
}
