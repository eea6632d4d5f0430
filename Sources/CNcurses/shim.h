#define NCURSES_WIDECHAR 1
#include <locale.h>
#include <ncurses.h>
#include <wchar.h>

// glibc declares this only under _XOPEN_SOURCE.
int wcwidth(wchar_t);

// Swift cannot import macros that are built from other macros.
static const attr_t ATTRIBUTE_BOLD = A_BOLD;
static const attr_t ATTRIBUTE_DIM = A_DIM;
static const attr_t ATTRIBUTE_ITALIC = A_ITALIC;
static const attr_t ATTRIBUTE_UNDERLINE = A_UNDERLINE;
static const attr_t ATTRIBUTE_REVERSE = A_REVERSE;
static const mmask_t MOUSE_CLICK = BUTTON1_PRESSED;
static const mmask_t MOUSE_WHEEL_UP = BUTTON4_PRESSED;
static const mmask_t MOUSE_WHEEL_DOWN = BUTTON5_PRESSED;
static const int KEY_F1 = KEY_F(1);
