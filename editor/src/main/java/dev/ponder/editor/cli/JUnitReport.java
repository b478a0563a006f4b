package dev.ponder.editor.cli;

import dev.ponder.editor.analysis.ScenarioResult;
import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes test results as JUnit XML, with a suite for each design and a case for each scenario. */
final class JUnitReport {
    private final XMLStreamWriter xml;

    private JUnitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static String text(List<SuiteResult> suites) {
        StringWriter text = new StringWriter();
        try {
            new JUnitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(suites);
            return text + "\n";
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private void write(List<SuiteResult> suites) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open(0, "testsuites");
        totals(suites);
        for (SuiteResult suite : suites) {
            open(1, "testsuite");
            attribute("name", suite.file().toString());
            totals(List.of(suite));
            for (SuiteResult.Case testCase : suite.cases()) {
                write(suite, testCase);
            }
            close(1);
        }
        close(0);
        xml.close();
    }

    private void write(SuiteResult suite, SuiteResult.Case testCase) throws XMLStreamException {
        ScenarioResult result = testCase.result();
        open(2, "testcase");
        attribute("name", testCase.scenario());
        attribute("classname", suite.file().toString());
        if (result.failed()) {
            List<String> failures = result.failures().stream()
                    .map(ScenarioResult.Failure::describe)
                    .map(SafeText::of)
                    .toList();
            xml.writeStartElement("failure");
            attribute("message", String.join("; ", failures));
            xml.writeCharacters(String.join("\n", failures));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void totals(List<SuiteResult> suites) throws XMLStreamException {
        attribute("tests", Long.toString(SuiteResult.count(suites, result -> true)));
        attribute("failures", Long.toString(SuiteResult.count(suites, ScenarioResult::failed)));
        attribute("errors", "0");
        attribute("skipped", "0");
    }

    private void attribute(String name, String value) throws XMLStreamException {
        xml.writeAttribute(name, SafeText.of(value));
    }

    private void open(int depth, String element) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }
}
