import Testing

@testable import WordLists

struct HTMLTextTests {
  @Test(arguments: [
    ("<b>moneō</b>, monēre", "moneō, monēre"),
    ("<div>to be</div><div>to exist<BR /></div>", "to be\nto exist"),
    (" to&nbsp;lead [sound:duco.mp3]<img src=\"a.png\">", "to lead"),
    ("am&omacr; &#257;&#x113; K&ouml;nig &amp;lt;", "amō āē König &lt;"),
    ("from <abl>, to <+ acc.>; a < b & c", "from <abl>, to <+ acc.>; a < b & c"),
    ("<style>b { x: y }</style><!-- <b> -->rēx<x-y z=\"1\"></x-y>", "rēx"),
    ("day&#146;s &lambda;&omicron; &rArr;", "day’s λο ⇒"),
    ("<img alt=\"a > b\">law <kbd>k</kbd> <ruby>pāx<rt>paks</ruby>", "law k pāx"),
    ("<details><summary>hint</summary>[anki:tts lang=it_IT]voice[/anki:tts]</details>", "voice"),
    ("&#xD800; &#99999999; &nothing;", "&#xD800; &#99999999; &nothing;"),
  ])
  func `markup goes and text stays`(html: String, text: String) {
    #expect(HTMLText.plain(html) == text)
  }
}
