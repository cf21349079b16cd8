//! Pitfalls that a line of the source shows: from another language, another compiler, or one's own
//! computer. Each is a finding if a run ties it to the failure, and else at most a note.

use super::Strength::{InSource, Incidental};
use super::{FindingCode, Label, Part, Told};
use crate::text::{Text, clipped, cut_at_space, listed, visible};

/// Each text is as the source or the compiler has it. `Python2` and `Microsoft` pair a name with what
/// to write instead; with nothing to write, the name just goes.
#[derive(Clone, Debug, PartialEq)]
pub enum Pitfall {
    UsesFile { name: String, writes: bool, can_guard: bool },
    ReadsLineEnd(String),
    ReadsRestOfLine(String),
    FlushesInput,
    MixesStreams,
    NeverFlushes,
    Prompt(String),
    WindowsFormat(String),
    WrongFormat { words: String, reads: bool },
    XorAsPower,
    AssignsInTest,
    Unset(String),
    NoReturn,
    ArrayAsKey,
    ObjectAsKey { class: String, lacks: Vec<&'static str> },
    SameString,
    SharedDefault(String),
    SharedRows,
    MisleadingBody,
    MissingBrackets(String),
    ChainedComparison(String),
    NoEffect(String),
    Shadows(String),
    ChangesACopy(String),
    ShortMemset(String),
    StaticLocal(String),
    SameObject,
    ZeroIsFalse(String),
    PlainBraces,
    PrintsASpace,
    Untrimmed,

    Python2(String, &'static str),
    VoidMain,
    Gets,

    Microsoft(Vec<(&'static str, &'static str)>),
    LibraryName(String),
    WideCharacters(Vec<char>),
    OtherLanguage { name: &'static str, ending: &'static str },
    NotMain(String),
}

/// What came of running the source without a pitfall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tried {
    Passes,
    Improves,
    /// It does better, but not on the input that is shown.
    ImprovesElsewhere,
    /// No change was tried, but the failure is the very one that the pitfall causes.
    Fits,
    /// The same, but it may have other causes.
    MayFit,
}

/// A pitfall that bears on the failure.
#[derive(Clone, Debug)]
pub struct Cause {
    pub pitfall: Pitfall,
    pub tried: Tried,
}

impl Cause {
    pub(super) fn told(&self) -> Told {
        let told = self.pitfall.told();
        match self.tried {
            Tried::Passes => told.shown_by(text!(
                "A copy with that changed passes the input below.",
                "改掉这一处之后再运行，下面的输入就能通过。"
            )),
            Tried::Improves => told.shown_by(text!(
                "A copy with that changed does better, but is not right yet.",
                "改掉这一处之后再运行，结果有所好转，但还不完全对。"
            )),
            Tried::Fits => told,
            Tried::ImprovesElsewhere | Tried::MayFit => Told { strength: Incidental, ..told },
        }
    }
}

impl Pitfall {
    pub fn told(&self) -> Told {
        if !cfg!(feature = "cli") {
            // This keeps all the words below out of the web page.
            unreachable!("only the command reads a source");
        }
        let label = |code, part| Label(code, part, InSource);
        let code = |words: &str| format!("`{}`", clipped(&visible(words.as_bytes()), 40));
        match self {
            Self::UsesFile { name, writes, can_guard } => {
                let (kind, part, verb) = match writes {
                    true => (FindingCode::WritesAFile, Part::Output, text!("writes", "写入")),
                    false => (FindingCode::ReadsAFile, Part::Input, text!("reads", "读取")),
                };
                let name = clipped(&visible(name.as_bytes()), 40);
                let or = text!(
                    ", or put it under #ifndef ONLINE_JUDGE",
                    "，或者用 #ifndef ONLINE_JUDGE 把它包起来"
                )
                .when(*can_guard);
                label(kind, part).says(text!("It {verb} a file", "程序{verb}了文件")).in_full(
                    text!(
                        "It {verb} the file {name}, but a judge uses standard input and output. \
                         Take that call out{or}.",
                        "程序{verb}了文件 {name}，但评测机用的是标准输入输出。请删掉这个调用{or}。"
                    ),
                )
            }
            Self::ReadsLineEnd(call) => label(FindingCode::ReadsLineEnd, Part::Input)
                .says(text!(
                    "{} reads the line break too, as if it were a mark",
                    "{} 会把换行符也当成标记读进来",
                    code(call)
                ))
                .then(text!(
                    "Skip white space before each mark, as `\" %c\"` does, or read a row as one \
                     word.",
                    "读每个标记之前先跳过空白，比如用 `\" %c\"`；或者把一整行当作一个词读入。"
                )),
            Self::ReadsRestOfLine(call) => label(FindingCode::ReadsRestOfLine, Part::Input)
                .says(text!(
                    "After the size, {} reads the empty rest of that line as a row",
                    "读完 N 之后，{} 会把那一行剩下的空内容当成迷宫的一行",
                    code(call)
                ))
                .then(text!("Read each row as a word.", "请把每一行当作一个词读入。")),
            Self::FlushesInput => label(FindingCode::FlushesInput, Part::Input)
                .says(text!(
                    "`fflush(stdin)` does not drop the line break on a judge",
                    "在评测机上，`fflush(stdin)` 丢不掉换行符"
                ))
                .then(text!(
                    "Take it out, and read with `\" %c\"` or `\"%s\"`, which skip white space.",
                    "请删掉它，改用会跳过空白的 `\" %c\"` 或 `\"%s\"` 读入。"
                )),
            Self::MixesStreams => label(FindingCode::MixedStreams, Part::Output)
                .says(text!(
                    "With this call, `cout` and `printf` come out in the wrong order, and `cin` \
                     and `scanf` take each other's input",
                    "有了这个调用，`cout` 和 `printf` 的输出顺序会乱，`cin` 和 `scanf` 也会互相\
                     抢输入"
                ))
                .then(text!(
                    "Take it out, or use only one of the two kinds.",
                    "请删掉它，或者两套只用一套。"
                )),
            Self::NeverFlushes => label(FindingCode::NeverFlushes, Part::Output)
                .says(text!(
                    "This writer is never flushed, so its output is lost",
                    "这个输出流从未刷新，输出的内容丢失了"
                ))
                .then(text!(
                    "Call its `flush()` at the end of `main`.",
                    "请在 `main` 的最后调用它的 `flush()`。"
                )),
            Self::Prompt(words) => label(FindingCode::PrintsAPrompt, Part::Output)
                .says(text!(
                    "The prompt {} goes into the output, where a judge wants only the answers",
                    "提示语 {} 也会进入输出，而评测机只要答案",
                    code(words)
                ))
                .then(text!("Take it out.", "请删掉它。")),
            Self::WindowsFormat(format) => label(FindingCode::WindowsFormat, Part::Output)
                .says(text!("{} is for Windows only", "{} 只能在 Windows 上用", code(format)))
                .then(text!("Write {}.", "请写成 {}。", code(&format.replace("I64", "ll")))),
            Self::WrongFormat { words, reads } => {
                label(FindingCode::WrongFormat, if *reads { Part::Input } else { Part::Output })
                    .says(text!("The format does not fit its argument", "格式串和参数不匹配"))
                    .then(text!(
                        "The compiler says: `{}`.",
                        "编译器的警告是：`{}`。",
                        cut_at_space(&visible(words.as_bytes()), 110)
                    ))
            }
            Self::XorAsPower => label(FindingCode::XorAsPower, Part::Moves)
                .says(text!("`^` is XOR, not a power", "`^` 是按位异或，不是乘方"))
                .then(text!("Write a square as `a*a`.", "平方请写成 `a*a`。")),
            Self::AssignsInTest => label(FindingCode::AssignsInTest, Part::Code)
                .says(text!(
                    "`=` in a condition sets the variable, and compares nothing",
                    "条件里的 `=` 是赋值，不是比较"
                ))
                .then(text!("Write `==`.", "请写成 `==`。")),
            Self::Unset(name) => label(FindingCode::UnsetValue, Part::Code)
                .says(text!(
                    "{} is read while it has no value",
                    "{} 还没赋值就被用到了",
                    code(name)
                ))
                .then(text!(
                    "Initialise it, and handle the case that nothing else sets it.",
                    "请给它一个初值，并处理它一直没被赋值的情况。"
                )),
            Self::NoReturn => label(FindingCode::MissingReturn, Part::Code)
                .says(text!(
                    "This function has a return type, but ends and returns nothing",
                    "这个函数有返回类型，却没有返回值就结束了"
                ))
                .then(text!(
                    "In C++ anything can happen then. Return a value, or make it `void`.",
                    "在 C++ 里这会导致任何后果。请返回一个值，或者把类型改成 `void`。"
                )),
            Self::ArrayAsKey => label(FindingCode::ArrayAsKey, Part::Loop)
                .says(text!(
                    "Arrays in a set, a map or a list are compared by identity, so no state is \
                     ever found again",
                    "集合、映射和列表里的数组是按地址比较的，所以永远查不到重复的状态"
                ))
                .then(text!(
                    "Use a `List` or `Arrays.toString(...)` as the key.",
                    "请用 `List` 或 `Arrays.toString(...)` 作键。"
                )),
            Self::ObjectAsKey { class, lacks } => {
                let (class, lacks) = (code(class), listed(lacks.iter().map(|name| code(name))));
                label(FindingCode::ObjectAsKey, Part::Loop)
                    .says(text!(
                        "{class} lacks {lacks}, so two equal states are not found equal",
                        "{class} 没有定义 {lacks}，所以两个相同的状态不会被判为相等"
                    ))
                    .then(text!("Define that over all its fields.", "请用它的全部字段来定义。"))
            }
            Self::SameString => label(FindingCode::StringIdentity, Part::Code)
                .says(text!(
                    "`==` asks if two strings are one object, not if they are equal",
                    "`==` 比较的是两个字符串是不是同一个对象，而不是内容"
                ))
                .then(text!("Write `a.equals(b)`.", "请写成 `a.equals(b)`。")),
            Self::SharedDefault(name) => label(FindingCode::SharedDefault, Part::BetweenCases)
                .says(text!(
                    "The default of {} is made once, so every call shares it",
                    "{} 的默认值只创建一次，所有调用都共用它",
                    code(name)
                ))
                .then(text!("Create it inside the function.", "请在函数里面重新创建。")),
            Self::SharedRows => label(FindingCode::SharedRows, Part::Code)
                .says(text!(
                    "`[row] * n` repeats one row, so a change to one changes all",
                    "`[row] * n` 重复的是同一行，改其中一行就等于改了所有行"
                ))
                .then(text!(
                    "Write `[[0] * n for _ in range(n)]`.",
                    "请写成 `[[0] * n for _ in range(n)]`。"
                )),
            Self::MisleadingBody => label(FindingCode::MisleadingBody, Part::Code)
                .says(text!(
                    "This `if` or loop covers other statements than it seems to",
                    "这个 `if` 或循环实际包含的语句，和看起来的不一样"
                ))
                .then(text!(
                    "Take out a stray `;`, or add braces.",
                    "请删掉多余的 `;`，或者加上花括号。"
                )),
            Self::MissingBrackets(old) => label(FindingCode::MissingBrackets, Part::Code)
                .says(text!(
                    "{} is grouped in another way than it seems to be",
                    "{} 的运算顺序和看起来的不一样",
                    code(old)
                ))
                .then(text!("Add brackets.", "请加上括号。")),
            Self::ChainedComparison(old) => label(FindingCode::ChainedComparison, Part::Code)
                .says(text!(
                    "In {} the second comparison gets the 0 or 1 of the first",
                    "{} 里，第二次比较拿到的是第一次比较的结果 0 或 1",
                    code(old)
                ))
                .then(text!("Join two comparisons with `&&`.", "请用 `&&` 连接两个比较。")),
            Self::NoEffect(old) => label(FindingCode::NoEffect, Part::Code).says(text!(
                "{} has no effect",
                "{} 没有任何效果",
                code(old)
            )),
            Self::Shadows(name) => label(FindingCode::Shadows, Part::Code).says(text!(
                "This makes a new {}, which hides the outer one",
                "这里新定义了一个 {}，遮住了外面的同名变量",
                code(name)
            )),
            Self::ChangesACopy(name) => label(FindingCode::ChangesACopy, Part::Code)
                .says(text!(
                    "{} is a copy, so changing it changes nothing else",
                    "{} 只是一份副本，改它不会影响原来的值",
                    code(name)
                ))
                .then(text!("Make it a reference, with `&`.", "请加上 `&`，改成引用。")),
            Self::ShortMemset(name) => label(FindingCode::ShortMemset, Part::BetweenCases)
                .says(text!(
                    "This `memset` clears only a part of {}",
                    "这个 `memset` 只清空了 {} 的一部分",
                    code(name)
                ))
                .then(text!(
                    "Give it the size of the whole, in bytes.",
                    "请传入整个数组的字节数。"
                )),
            Self::StaticLocal(name) => {
                label(FindingCode::StaticLocal, Part::BetweenCases).says(text!(
                    "{} is static, so it starts anew only for the first case",
                    "{} 是 static 的，只有第一组数据会初始化它",
                    code(name)
                ))
            }
            Self::SameObject => label(FindingCode::ObjectIdentity, Part::Code)
                .says(text!(
                    "`==` asks if these are one object, not if they are equal",
                    "`==` 比较的是它们是不是同一个对象，而不是内容"
                ))
                .then(text!("Compare what is in them.", "请比较其中的内容。")),
            Self::ZeroIsFalse(call) => label(FindingCode::ZeroIsFalse, Part::Code)
                .says(text!(
                    "{} is false for a stored 0 too",
                    "存的值是 0 时，{} 也算假",
                    code(call)
                ))
                .then(text!("Test for `None`.", "请和 `None` 比较。")),
            Self::PlainBraces => label(FindingCode::PlainBraces, Part::Output).says(text!(
                "Without an `f` before it, this string prints its braces",
                "字符串前面少了 `f`，花括号会原样输出"
            )),
            Self::PrintsASpace => label(FindingCode::PrintsASpace, Part::Output).says(text!(
                "`print` puts a space between its arguments, also before the last sign",
                "`print` 会在参数之间加空格，最后的标点前面也不例外"
            )),
            Self::Untrimmed => label(FindingCode::Untrimmed, Part::Input)
                .says(text!(
                    "A line with white space around it is not parsed as a number",
                    "带有空白或换行符的一行不能直接转换成数字"
                ))
                .then(text!("Trim it first.", "请先用 `trim` 去掉空白。")),
            Self::Python2(word, instead) => label(FindingCode::Python2, Part::Code)
                .says(text!(
                    "{} is Python 2, and this is judged as Python 3",
                    "{} 是 Python 2 的写法，而这里按 Python 3 评测",
                    code(word)
                ))
                .then(text!("Write `{instead}`.", "请写成 `{instead}`。")),
            Self::VoidMain => label(FindingCode::VoidMain, Part::Output)
                .says(text!(
                    "`void main` gives a judge no exit code, and C++ refuses it",
                    "`void main` 不会给评测机返回值，C++ 也不允许这样写"
                ))
                .then(text!("Write `int main`, and return 0.", "请写成 `int main`，并返回 0。")),
            Self::Gets => label(FindingCode::Gets, Part::Input)
                .says(text!("`gets` was removed in C++14", "`gets` 从 C++14 起已被移除"))
                .then(text!(
                    "Read a row with `scanf(\"%s\", row)`.",
                    "请用 `scanf(\"%s\", row)` 读入一行。"
                )),
            Self::Microsoft(names) => {
                let change = |&(name, instead): &(&str, &str)| match instead {
                    "" => text!("take out `{name}`", "删掉 `{name}`"),
                    _ => text!("write `{instead}` for `{name}`", "把 `{name}` 改成 `{instead}`"),
                };
                label(FindingCode::MicrosoftOnly, Part::Code)
                    .says(text!(
                        "It uses what only Microsoft's systems have, and most judges run Linux",
                        "用到了微软的系统才有的东西，而多数评测机是 Linux"
                    ))
                    .then(text!("So {}.", "请{}。", listed(names.iter().map(change))))
            }
            Self::LibraryName(name) => label(FindingCode::LibraryName, Part::Code)
                .says(text!(
                    "The standard library has a name {} too",
                    "标准库里也有叫 {} 的名字",
                    code(name)
                ))
                .then(text!(
                    "Call yours something else, or make it local.",
                    "请换一个名字，或者改成局部变量。"
                )),
            Self::WideCharacters(characters) => {
                let name = |&character: &char| match character.is_whitespace()
                    || character == '\u{200b}'
                {
                    true => text!("the space U+{:04X}", "空格 U+{:04X}", u32::from(character)),
                    false => Text::of(code(&character.to_string())),
                };
                label(FindingCode::WideCharacters, Part::Code)
                    .says(text!(
                        "The code has characters that only look like plain ones: {}",
                        "代码里混进了看起来很像的非英文字符：{}",
                        listed(characters.iter().map(name))
                    ))
                    .then(text!(
                        "They come from a web page or a Chinese input method. Replace each with \
                         the plain space or sign.",
                        "它们多半来自网页或中文输入法。请全部换成英文半角的空格和符号。"
                    ))
            }
            Self::OtherLanguage { name, ending } => label(FindingCode::OtherLanguage, Part::Code)
                .says(text!(
                    "It builds as {name}, but the file's name says otherwise",
                    "这份代码能按 {name} 编译，但文件的扩展名不是这种语言的"
                ))
                .then(text!(
                    "Save it as .{ending}, and choose {name} on the judge.",
                    "请保存为 .{ending}，提交时选择 {name}。"
                )),
            Self::NotMain(class) => label(FindingCode::NotMain, Part::Code)
                .says(text!(
                    "Many judges need the class to be `Main`, in no package",
                    "很多评测机要求类名是 `Main`，并且不在任何包里"
                ))
                .then(text!("Here it is {}.", "这里是 {}。", code(class))),
        }
    }
}
