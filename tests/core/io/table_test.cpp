#include "core/io/dissimilarity_table.h"
#include "core/io/files.h"
#include "core/io/tsv_writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

Matrix allNumbers(const Table& table) { return table.finiteNumbers(indices(table.rows()), table.valueColumns()); }

class TableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsFilesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        const QByteArray clean = "stimulus\ta\tb\nice cream\t0.5\t-2\nNA\t1e3\t4.25\n007\t0\t7\n";
        row("tabs", clean);
        row("commas", QByteArray(clean).replace('\t', ','));
        row("commas and spaces", QByteArray(clean).replace("\t", ", "));
        row("semicolons and decimal commas", QByteArray(clean).replace('\t', ';').replace('.', ','));
        row("tabs and decimal commas", QByteArray(clean).replace('.', ','));
        row("aligned with spaces", "stimulus     a    b\n\"ice cream\"  0,5  -2\nNA  1e3 4,25\n  007 0 7");
        row("quoted decimal commas", "Stimulus,a,b\nice cream,\"0,5\",-2\nNA,1000,\"4,25\"\n007,0,7\n");
        row("BOM and CRLF", "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n"));
        row("CR", QByteArray(clean).replace('\n', '\r'));
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean)));
        row("title and empty rows",
            "Ratings, by stimulus\n\n" + QByteArray(clean).replace("\nNA", "\n\t\t\n\nNA") + "\n\n");
        row("title padded by a spreadsheet", "My ratings;;\n;;\nword;a;b\nice cream;0.5;-2\nNA;1e3;4.25\n007;0;7\n");
        row("trailing separators", QByteArray(clean).replace("\n", "\t\n"));
        row("write.csv", "\"\",\"a\",\"b\"\n\"ice cream\",0.5,-2\n\"NA\",1000,4.25\n\"007\",0,7\n");
        row("write.table", "\"a\" \"b\"\n\"ice cream\" 0.5 -2\n\"NA\" 1000 4.25\n\"007\" 0 7\n");
        row("row numbers", ",stimulus,a,b\n0,ice cream,0.5,\xE2\x88\x92"
                           "2\n1,NA,+1000,4.25\n2,007,0,7\n");
        row("row numbers without a header cell", "stimulus a b\n1 \"ice cream\" .5 -2\n2 NA 1000 4.25\n3 007 0 7\n");
        row("pandas twice", "Unnamed: 0,stimulus,a,b\n0,ice cream,0.5,-2\n1,NA,1000,4.25\n2,007,0,7\n");
        row("row numbers before another name", ",word,a,b\n0,ice cream,0.5,-2\n1,NA,1000,4.25\n2,007,0,7\n");
        for (const char* front : {",Unnamed: 0,", ",X,", "level_0,index,", "...1,...2,"})
            row(front, front + QByteArray("stimulus,a,b\n0,0,ice cream,0.5,-2\n1,1,NA,1000,4.25\n2,2,007,0,7\n"));
        row("savetxt", "# " + clean);
        row("en dash", QByteArray(clean).replace('-', "\xE2\x80\x93"));
        row("no header", clean.mid(clean.indexOf('\n') + 1));
    }

    void readsFilesAsPeopleSaveThem() {
        QFETCH(const QByteArray, text);
        const Folder folder;
        const Table table = Table::read(folder.write("t.txt", text));
        QCOMPARE(table.labels(), (QStringList{"ice cream", "NA", "007"}));
        QVERIFY(std::ranges::equal(allNumbers(table).values(), std::array{0.5, -2.0, 1000.0, 4.25, 0.0, 7.0}));
    }

    void tellsAHeaderOfNumbersFromData() {
        const auto labels = [](const char* text) { return Table::parse(text, "t").labels().join(' '); };
        QCOMPARE(labels("dog,-271,-189,-17,-42\ncat,3,1,4,1\n"), "dog cat");
        QCOMPARE(labels("dog,0,0,0\ncat,0.5,1,4\n"), "dog cat");
        QCOMPARE(labels("word,0,1,2\ncat,3,1,4\n"), "cat");
        QCOMPARE(labels("word,205,101,7\ncat,0.5,1,4\n"), "cat");
        QCOMPARE(labels("\"\",\"item\",\"a\"\n\"1\",3,0.3\n\"2\",1,0.4\n"), "3 1");
        QCOMPARE(Table::parse("x (mm),y (mm),z (mm),label\n1,2,3,a b\n", "t", "x").column("z"), 2);
    }

    void keepsPhrasesInASingleColumn() {
        const Folder folder;
        QCOMPARE(Table::read(folder.write("t.tsv", "stimulus\nice cream\nhot dog\n")).labels(),
                 (QStringList{"ice cream", "hot dog"}));
        QCOMPARE(Table::read(folder.write("t.tsv", "stimulus\nYes, sir\nNo, sir\n")).labels(),
                 (QStringList{"Yes, sir", "No, sir"}));
        QCOMPARE(Table::read(folder.write("t.tsv", "stimulus\trun\n\"Stop,\" she said\t1\n")).labels(),
                 QStringList{"\"Stop,\" she said"});
    }

    void namesThePlaceOfBadInput() {
        const Folder folder;
        const auto read = [&](const QByteArray& text) {
            return allNumbers(Table::read(folder.write("bad.tsv", text)));
        };
        VERIFY_ERROR(read("stimulus\ta\ncat\t1\n\ndog\tbig\n"), "bad.tsv", "line 4", "\"a\"",
                     "\"big\" is not a number");
        VERIFY_ERROR(read("stimulus\ta\tb\ncat\t1\t2\ndog\t1\n"), "line 3", "missing");
        VERIFY_ERROR(read("stimulus\ta\ncat\t1\ndog\t1\t2\nfox\t1\n"), "line 3 has 3 cells");
        VERIFY_ERROR(read("stimulus\ta\ncat\t1,234\ndog\t567\n"), "line 2", "thousands");
        VERIFY_ERROR(read("stimulus\ta\ncat\t1.5\ndog\t2,5\n"), "line 3", "comma");
        VERIFY_ERROR(read("stimulus\ta\n\"cat\t1\ndog\t2\n"), "line 2", "quote");
        VERIFY_ERROR(read("stimulus\ta\nna\xEFve\t1\n"), "line 2", "UTF-8");
        VERIFY_ERROR(read("model,score\na,0,51\na,0,62\n"), "line 2 has 3 cells");
        VERIFY_ERROR(Table::parse("X,Y,Z,z\n1,2,3,4.5\n", "t", "x").column("z"), "several columns");
        VERIFY_ERROR(Table::parse("stimulus,a\ndog,1\n", "t").rowsOf({"Dog", "dog"}), "two stimuli");
        VERIFY_ERROR(read("\n\n"), "empty");
        VERIFY_ERROR(Table::read(folder.path("absent.tsv")), "absent.tsv", "no such file");
    }

    void anyLabelSurvivesWritingAndReading() {
        const Folder folder;
        Random random(1);
        const QString alphabet = "ab é,;\t\"'\n字1";
        for (int round = 0; round < 100; ++round) {
            QStringList labels(5, "x");
            for (QString& label : labels)
                for (int letters = random.below(6); letters >= 0; --letters)
                    label.insert(random.below(count(label)), alphabet[random.below(count(alphabet))]);
            std::ranges::for_each(labels, [](QString& label) { label = label.trimmed(); });
            const Matrix values = noise(5, 3, random);
            const Table table = Table::read(folder.writeTable("t.tsv", labels, values).file);
            QCOMPARE(table.labels(), labels);
            QVERIFY(allNumbers(table) == values);
        }
    }

    void writesNoFormulas() { QCOMPARE(tsvLine({"=1+1", "-0.5", "@x", "a\tb"}), "'=1+1\t-0.5\t'@x\t\"a\tb\"\n"); }

    void joinsMatricesByLabel() {
        const Folder folder;
        const auto read = [&](const QByteArray& text) {
            return similarityFromTable(Table::read(folder.write("m.csv", text)), {"a", "b", "c"});
        };
        const Matrix full = read(",c,a,other,B\nb,0.75,0.25,9,0\nc,0,0.5,9,0.75\na,0.5,0,9,0.25\n");
        QCOMPARE((std::array{full(0, 1), full(0, 2), full(1, 2), full(2, 2)}), (std::array{0.75, 0.5, 0.25, 1.0}));
        QVERIFY(read(",a,b,c\na\nb,0.25\nc,0.5,0.75\n") == full);
        QVERIFY(read("a,b,c\na,-\nb,0.25,-\nc,0.5,0.75,-\n") == full);
        QVERIFY(read(",a,b,c\na,0,0.25,0.5\nb,,0,0.75\nc,,,0\n") == full);
        VERIFY_ERROR(read(",a,b,c\na,0,1,2\nb,1,0,3\nc,2,4,0\n"), "m.csv", "not symmetric");
        VERIFY_ERROR(read(",a,b,c\na,1,0,0\nb,0,1,0\nc,0,0,1\n"), "similarities");
    }

    void columnsThatNumberTheRowsAreNoValues() {
        const Folder folder;
        const auto values = [&](const QByteArray& text) {
            return Table::read(folder.write("t.csv", text)).valueColumns();
        };
        QCOMPARE(values("id,stimulus,a\n1,cat,5\n2,dog,6\n"), std::vector{2});
        QCOMPARE(values("stimulus,ID,a,trial_number\ncat,1,5,1\ndog,2,6,1\n"), std::vector{2});
        QCOMPARE(values("stimulus,item,index\ncat,0,0.5\ndog,0,0.25\n"), (std::vector{1, 2}));
    }

    void labelsThatLookLikeFormulasComeBackAsTheyWere() {
        const Folder folder;
        const QStringList labels{"-ing", "=1+1", "@home", "'tis"};
        const Table table = Table::read(folder.write("t.tsv", labelledTsv(labels, {"+x"}, Matrix(4, 1))));
        QCOMPARE(table.labels(), labels);
        QCOMPARE(table.header()[1], "+x");
    }

    void aPackedFileIsHeldToItsUnpackedSize() {
        const Folder folder;
        const QByteArray text(1 << 20, '1');
        AtomicFile file(folder.path("t.tsv.gz"));
        file.writeAsNamed(text);
        file.commit();
        QCOMPARE(readBytes(folder.path("t.tsv.gz"), text.size()), text);
        VERIFY_ERROR(readBytes(folder.path("t.tsv.gz"), text.size() - 1), "limit");
    }
};

VOXICON_SUITE(TableTest)

} // namespace
} // namespace voxicon::test

#include "table_test.moc"
