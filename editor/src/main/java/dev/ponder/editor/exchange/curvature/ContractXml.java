package dev.ponder.editor.exchange.curvature;

import dev.ponder.file.UnreadableException;
import dev.ponder.text.Names;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** Parses .NET's DataContract XML, in which an object is written once with {@code z:Id} and referred to elsewhere by {@code z:Ref}. */
final class ContractXml extends DefaultHandler {
    private static final String SERIALIZATION = "http://schemas.microsoft.com/2003/10/Serialization/";

    private static final int MAX_DEPTH = 64;
    private static final String TOO_DEEP = "elements are nested too deep: the limit is " + MAX_DEPTH;

    /** An element takes about 200 bytes. The rest of the heap is for the file's bytes, the design and a quick collector. */
    private static final long MAX_ELEMENTS = Runtime.getRuntime().maxMemory() / 800;

    private final ProjectFile file;
    private final XmlElement document;
    private final Deque<XmlElement> open = new ArrayDeque<>();
    private final Map<String, XmlElement> byId = new HashMap<>();
    private final Map<XmlElement, String> references = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();
    private Locator locator = new LocatorImpl();
    private int elements;

    private ContractXml(ProjectFile file) {
        this.file = file;
        document = new XmlElement(file, "", 1);
        open.push(document);
    }

    /** Returns the root element. Every reference under it is resolved, and there are no cycles. */
    static XmlElement read(ProjectFile file, byte[] bytes) {
        ContractXml xml = new ContractXml(file);
        try {
            parser().parse(new ByteArrayInputStream(bytes), xml);
        } catch (SAXParseException e) {
            throw file.error(Math.max(e.getLineNumber(), xml.locator.getLineNumber()), xml.cause(e));
        } catch (SAXException e) {
            throw file.error(xml.locator.getLineNumber(), "it is not well-formed XML");
        } catch (IOException e) {
            throw file.error(1, "its encoding cannot be read: " + e.getMessage());
        }
        xml.resolveReferences();
        XmlElement root = xml.document.children.get(0);
        refuseCycles(root, new HashSet<>(), new HashSet<>());
        return root;
    }

    private static SAXParser parser() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
            parser.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    private String cause(SAXParseException failure) {
        String message = String.valueOf(failure.getMessage());
        if (message.startsWith("DOCTYPE")) {
            return "it has a DOCTYPE, which Curvature never writes and Ponder does not read";
        }
        if (message.startsWith("JAXP00010006")) {
            return TOO_DEEP;
        }
        boolean begun = !document.children.isEmpty();
        if (message.startsWith("Content is not allowed in prolog")) {
            return "it is not XML, or was saved in another encoding than its first line declares";
        }
        if (message.contains("[xX][mM][lL]")) {
            return "it is not well-formed XML: nothing may come before <?xml, not even a blank line";
        }
        if (message.startsWith("Premature end")
                || message.contains("must start and end within")
                || (begun && message.startsWith("Expected byte"))) {
            return "it is cut short: the XML ends before it is complete";
        }
        if (failure.getException() instanceof CharConversionException) {
            return "it is not XML in the encoding that it declares, or in UTF-8 if it declares none";
        }
        return (begun ? "it is not well-formed XML: " : "it is not XML: ") + message;
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void startElement(String namespace, String tag, String qualified, Attributes attributes) {
        XmlElement element = new XmlElement(file, tag, locator.getLineNumber());
        if (elements == 0 && !tag.equals("Project")) {
            throw element.error("it is not a Curvature project: its root is <" + tag + ">, not <Project>");
        }
        if (++elements > MAX_ELEMENTS) {
            throw element.error(String.format(
                            Locale.ROOT, "there are too many elements for this heap: the limit is %,d", MAX_ELEMENTS)
                    + UnreadableException.MORE_MEMORY);
        }
        String id = attributes.getValue(SERIALIZATION, "Id");
        String reference = attributes.getValue(SERIALIZATION, "Ref");
        String nil = attributes.getValue(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI, "nil");
        if (id != null && byId.putIfAbsent(id, element) != null) {
            throw element.error("z:Id " + Names.quoted(id) + " is given twice");
        }
        if (reference != null) {
            references.put(element, reference);
        } else if ("true".equals(nil) || "1".equals(nil)) {
            element.resolved = null;
        }
        open.element().children.add(element);
        open.push(element);
        text.setLength(0);
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        text.append(characters, start, length);
    }

    @Override
    public void endElement(String namespace, String tag, String qualified) {
        XmlElement element = open.pop();
        if (element.children.isEmpty()) {
            element.content = text.toString();
        }
    }

    private void resolveReferences() {
        references.forEach((element, id) -> {
            XmlElement referent = byId.get(id);
            if (referent == null) {
                throw element.error(
                        "<" + element.tag + "> refers to z:Id " + Names.quoted(id) + ", which is not in the file");
            }
            if (references.containsKey(referent)) {
                throw element.error("<" + element.tag + "> refers to another reference, or in a loop to itself");
            }
            element.resolved = referent.resolved;
        });
    }

    private static void refuseCycles(XmlElement element, Set<XmlElement> ancestors, Set<XmlElement> checked) {
        if (element.children.isEmpty() || checked.contains(element)) {
            return;
        }
        if (ancestors.size() > MAX_DEPTH) {
            throw element.error(TOO_DEEP);
        }
        ancestors.add(element);
        for (XmlElement child : element.children) {
            if (ancestors.contains(child.resolved)) {
                throw child.error(
                        "references form a loop: <" + child.tag + "> leads back to something that contains it");
            }
            if (child.resolved != null) {
                refuseCycles(child.resolved, ancestors, checked);
            }
        }
        ancestors.remove(element);
        checked.add(element);
    }
}
