import Foundation
import PackagePlugin

/// Turns the text files of `Data/` into the tables that the program searches.
@main
struct IndexLexicon: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    let data = context.package.directoryURL.appending(path: "Data")
    let words = try FileManager.default
      .contentsOfDirectory(at: data.appending(path: "lexicon"), includingPropertiesForKeys: nil)
      .filter { $0.pathExtension == "tsv" }.sorted { $0.path < $1.path }
    let inputs = [data.appending(path: "examples.tsv")] + words
    let output = context.pluginWorkDirectoryURL.appending(path: "Tables.swift")
    return [
      .buildCommand(
        displayName: "Indexing the lexicon",
        executable: try context.tool(named: "LexiconIndexer").url,
        arguments: ([output] + inputs).map(\.path), inputFiles: inputs, outputFiles: [output])
    ]
  }
}
