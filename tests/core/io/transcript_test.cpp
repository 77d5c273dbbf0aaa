#include "core/io/transcript.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace voxicon::test {
namespace {

const QByteArray longGrid = R"(File type = "ooTextFile"
Object class = "TextGrid"

xmin = 0
xmax = 4
tiers? <exists>
size = 2
item []:
    item [1]:
        class = "TextTier"
        name = "beats"
        xmin = 0
        xmax = 4
        points: size = 1
        points [1]:
            number = 2
            mark = "x"
    item [2]:
        class = "IntervalTier"
        name = "words"
        xmin = 0
        xmax = 4
        intervals: size = 5
        intervals [1]:
            xmin = 0
            xmax = 0.5
            text = ""
        intervals [2]:
            xmin = 0.5
            xmax = 1
            text = "Café"
        intervals [3]:
            xmin = 1
            xmax = 2
            text = "{LG}"
        intervals [4]:
            xmin = 2
            xmax = 3.25
            text = "said ""no!"""
        intervals [5]:
            xmin = 3.25
            xmax = 4
            text = "sp"
)";

const QByteArray shortGrid = "File type = \"ooTextFile\"\nObject class = "
                             "\"TextGrid\"\n\n0\n4\n<exists>\n1\n\"IntervalTier\"\n\"Mary\"\n0\n4\n3\n"
                             "0.5\n1\n\"Café\"\n1\n2\n\"sil\"\n2\n3.25\n\"said \"\"no!\"\"\"\n";

const QByteArray chronologicalGrid =
    "\"Praat chronological TextGrid text file\"\n0 4   ! Time domain.\n2   ! Number of tiers.\n"
    "\"IntervalTier\" \"phone\" 0 4\n\"IntervalTier\" \"word\" 0 4\n\n! phone 1:\n1 0.5 0.6\n\"k\"\n"
    "! word:\n2 0.5 1\n\"Café\"\n2 2 3.25\n\"said \"\"no!\"\"\"";

QString summaryOf(const Transcript& transcript) {
    QStringList parts;
    for (const Transcript::Word& word : transcript.words)
        parts << fill("%1 %2 %3", word.text, word.onset, word.offset);
    return parts.join('|');
}

class TranscriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    void everyFormGivesTheSameWords_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto utf16 = [](QStringConverter::Encoding order) -> QByteArray {
            return QStringEncoder(order, QStringConverter::Flag::WriteBom)(QString::fromUtf8(longGrid));
        };
        QTest::newRow("long") << "a.TextGrid" << longGrid;
        QTest::newRow("CRLF") << "a.textgrid" << QByteArray(longGrid).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << "a.TextGrid" << utf16(QStringConverter::Utf16BE);
        QTest::newRow("UTF-16 from Windows") << "a.TextGrid" << utf16(QStringConverter::Utf16LE);
        QTest::newRow("short") << "a.TextGrid" << shortGrid;
        QTest::newRow("chronological") << "a.TextGrid" << chronologicalGrid;
        const QByteArray quoted = R"("said ""no!""")";
        QTest::newRow("BIDS")
            << "a.tsv"
            << "onset\tduration\ttrial_type\tword\n0.5\t0.5\tword\tCafé\n1\t1\tpause\tn/a\n2\t1.25\tword\t" + quoted;
        QTest::newRow("out of order") << "a.tsv"
                                      << "onset\tduration\ttrial_type\n2\t1.25\t" + quoted + "\n0.5\t0.5\tCafé\n";
        QTest::newRow("Gentle") << "a.csv" << "Café,<unk>,0.5,1\n" + quoted + ",said,2,3.25\n";
        QTest::newRow("Gentle, with a header")
            << "a.csv" << "Word,word,onset,offset\nCafé,<unk>,0.5,1\n" + quoted + ",said,2,3.25\n";
        QTest::newRow("Montreal") << "a.csv"
                                  << "Begin,End,Label,Type,Speaker\n0.5,1,Café,words,a\n2,3.25," + quoted +
                                         ",words,a\n0.5,0.6,k,phones,a\n";
        QTest::newRow("spreadsheet") << "a.csv"
                                     << "My story\n\nWORD;Start;End\nCafé;0,5;1\n" + quoted + ";2;3,25\n;;\n";
    }
    void everyFormGivesTheSameWords() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        const Folder folder;
        QCOMPARE(summaryOf(readTranscript(folder.write(name, bytes))), "Café 0.5 1|said \"no!\" 2 3.25");
    }

    void aTextGridThatIsCutAnywhereIsRefused() {
        const Folder folder;
        for (qsizetype size = longGrid.indexOf("item []"); size < longGrid.size() - 1; ++size)
            VERIFY_ERROR(
                readTranscript(folder.write("cut.TextGrid", QByteArray(longGrid).replace("é", "ee").first(size))),
                "cut.TextGrid", "line");
    }

    void aTierHasToBeClear() {
        const Folder folder;
        const QString path = folder.write("a.TextGrid", QByteArray(longGrid).replace("\"words\"", "\"Anna\""));
        VERIFY_ERROR(readTranscript(path), "a.TextGrid", "\"beats\"", "\"Anna\"", "column");
        QCOMPARE(readTranscript(path, "anna").words.size(), 2);
        VERIFY_ERROR(readTranscript(folder.write("b.TextGrid", "onset\tword\n")), "b.TextGrid", "Praat");
    }

    void unalignedWordsKeepTheirPlaceAndAreNamed() {
        const Folder folder;
        const Transcript transcript = readTranscript(folder.write("a.csv", "a,a,0,1\nquaffed,,,\nb,b,1,2\n"));
        QCOMPARE(transcript.words[1].text, "quaffed");
        QVERIFY(!transcript.words[1].isAligned());
        QVERIFY(transcript.notes[0].contains("a.csv") && transcript.notes[0].contains("\"quaffed\""));
        VERIFY_ERROR(readTranscript(folder.write("b.csv", "a,a,0,1\nb,,,\nc,,,\n")), "b.csv",
                     "2 of its 3 words have no time");
        VERIFY_ERROR(readTranscript(folder.write("c.csv", "a,a,0,1\nb,b,3,2\n")), "c.csv", "line 2", "negative");
    }

    void onlyManyDifferentEventsInQuickSuccessionAreWords() {
        const auto every = [](double seconds) {
            std::vector<double> onsets;
            for (const int event : indices(100))
                onsets.push_back(seconds * event);
            return onsets;
        };
        QVERIFY(areTooDenseForTrials(every(0.5), words(100)));
        QVERIFY(!areTooDenseForTrials(every(2), words(100)));
        QVERIFY(!areTooDenseForTrials(every(0.5), words(5)));
    }
};

VOXICON_SUITE(TranscriptTest)

} // namespace
} // namespace voxicon::test

#include "transcript_test.moc"
