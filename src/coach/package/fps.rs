//! FreeProblemSet XML, which the HUSTOJ family of judges imports.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesCData, BytesComment, BytesDecl, BytesText, Event};

use super::{LICENCE, Limits, Problem, TITLE, submissions};

type Xml = Writer<Vec<u8>>;

pub(super) fn document(problem: &Problem) -> String {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    write_root(&mut xml, problem).expect("memory takes any text");
    String::from_utf8(xml.into_inner()).expect("only text was written") + "\n"
}

fn write_root(xml: &mut Xml, problem: &Problem) -> io::Result<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.write_event(Event::Comment(BytesComment::new(LICENCE).expect("it holds no `--`")))?;
    let root = xml.create_element("fps").with_attribute(("version", "1.2"));
    root.write_inner_content(|xml| {
        xml.create_element("item").write_inner_content(|xml| write_item(xml, problem)).map(drop)
    })
    .map(drop)
}

fn write_item(xml: &mut Xml, problem: &Problem) -> io::Result<()> {
    let [description, input, output, notes] = problem.statement.html_sections();
    let Limits { seconds, megabytes } = problem.statement.limits;
    write_text(xml, "title", None, TITLE)?;
    for (name, unit, limit) in
        [("time_limit", "s", seconds.to_string()), ("memory_limit", "mb", megabytes.to_string())]
    {
        xml.create_element(name)
            .with_attribute(("unit", unit))
            .write_text_content(BytesText::new(&limit))?;
    }
    write_text(xml, "description", None, &description)?;
    write_text(xml, "input", None, &input)?;
    write_text(xml, "output", None, &output)?;
    // HUSTOJ keeps only one sample, so it is the one that shows every answer.
    write_text(xml, "sample_input", None, problem.three_answers().input())?;
    write_text(xml, "sample_output", None, &problem.three_answers().answers())?;
    for test in &problem.tests {
        write_text(xml, "test_input", None, test.input())?;
        write_text(xml, "test_output", None, &test.answers())?;
    }
    write_text(xml, "hint", None, &notes)?;
    // Hydro makes a tag of each word.
    let source = problem
        .statement
        .language
        .pick("First-Shandong-Provincial-ACM-Contest", "山东省第一届ACM大学生程序设计竞赛");
    write_text(xml, "source", None, source)?;
    if problem.with_solution {
        write_text(xml, "solution", Some(("language", "C++")), submissions::CPP)?;
    }
    Ok(())
}

fn write_text(
    xml: &mut Xml,
    name: &str,
    attribute: Option<(&str, &str)>,
    text: &str,
) -> io::Result<()> {
    let element = xml.create_element(name).with_attributes(attribute);
    // `escaped` splits the text wherever `]]>` would end it early.
    element
        .write_inner_content(|xml| {
            BytesCData::escaped(text).try_for_each(|part| xml.write_event(Event::CData(part)))
        })
        .map(drop)
}
