/// The lexicon as sorted lines of text, which are searched where they lie in the binary.
///
/// The build adds the tables from `Data/`. `LexiconIndexer` describes their columns.
package enum LexiconTables {}
