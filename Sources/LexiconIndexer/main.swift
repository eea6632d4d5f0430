import FoundationEssentials
import Glibc

// LexiconIndexer OUTPUT.swift EXAMPLES.tsv WORDS.tsv...
let arguments = CommandLine.arguments
do {
  var index = Index()
  for path in arguments.dropFirst(3) {
    for row in try DataRow.all(in: path) { try index.add(word: row) }
  }
  for row in try DataRow.all(in: arguments[2]) { try index.add(example: row) }
  try Data(index.swiftSource.utf8).write(to: URL(filePath: arguments[1]))
} catch {
  print(error)
  exit(1)
}
