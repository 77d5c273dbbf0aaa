#include "core/io/files.h"
#include "core/pipeline/study_file.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/language.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

/// The lines of the pages' shell examples that call voxicon-cli.
QStringList printedCommands() {
    QStringList commands;
    for (const QString& page :
         filesWithin(VOXICON_SOURCE "/docs").filter(".md") + QStringList{VOXICON_SOURCE "/README.md"})
        commands << QString::fromUtf8(readText(page, 1 << 20))
                        .split('\n')
                        .filter(QRegularExpression("^(build/release/bin/)?voxicon-cli "));
    return commands;
}

void writeMaps(const Folder& folder) {
    Random random(1);
    for (int person = 0; person < 3; ++person)
        for (const char* name :
             {"my work/sub-%1_accuracy.nii.gz", "my work/patients/%1.nii.gz", "my work/controls/%1.nii.gz"})
            std::ignore = folder.writeImage(fill(name, person), cube(4, 3), noise(1, 64, random));
}

void writeScores(const Folder& folder) {
    Random random(2);
    QString table = "analysis\tparticipant\tregion\tgyrus\themisphere\tmodel\tscore\n";
    for (const char* analysis : {"literal", "metaphor"})
        for (const char* who : {"P1", "P2", "P3", "group"})
            for (int region = 0; region < 4; ++region)
                for (const char* model : {"a", "b", "c"})
                    table += QStringList{analysis,
                                         who,
                                         toText(region),
                                         region < 2 ? "STG" : "IFG",
                                         region % 2 == 0 ? "left" : "right",
                                         model,
                                         toText(random.normal())}
                                 .join('\t') +
                             '\n';
    folder.write("my work/scores.tsv", table.toUtf8());
}

/// Small stand-ins for the files that the manual's reader has.
void writeInputs(const Folder& folder) {
    const QString here = folder.path("my work");
    Study study = simulateStudy(folder);
    study.analyses.push_back({.name = "map", .method = "rsa", .searchlight = {.radius = 6}, .permutations = 20});
    for (const char* name : {"/first.voxicon", "/study.voxicon"})
        writeStudy(study, here + name);
    writeMaps(folder);
    writeScores(folder);
    Random random(3);
    const QStringList vocabulary = words(320);
    QString corpus;
    for (int word = 1; word <= 8000; ++word)
        corpus += vocabulary[random.below(count(vocabulary))] + (word % 20 == 0 ? '\n' : ' ');
    folder.write("my work/texts/a.txt", corpus.toUtf8());
    folder.write("my work/stopwords.txt", "the\n");
    folder.write("my work/snli_1.0_train.jsonl", orderPairs(60, 0));
    folder.write("my work/snli_1.0_dev.jsonl", orderPairs(20, 1));
    QFile::setPermissions(folder.write("my work/build/release/bin/sbatch", "#!/bin/sh\necho 1\n"),
                          QFile::ReadOwner | QFile::ExeOwner);
    QFile::link(QCoreApplication::applicationDirPath() + "/voxicon-cli", here + "/build/release/bin/voxicon-cli");

    QCOMPARE(
        runCli({"template", "--study", "sentences", "--simulate", "--raw", "--out", folder.path("raw.voxicon")}).status,
        0);
    const Study sentences = readStudy(folder.path("raw.voxicon"));
    QFile::link(folder.path("raw.files/bids"), here + "/bids");
    copyFile(sentences.stimuli.file, here + "/sentences.tsv");
    copyFile(sentences.models.at(0).vectors.file, here + "/glove.6B.100d.txt");
}

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPrintedCommandRuns() {
        const Folder folder;
        writeInputs(folder);
        const QStringList commands = printedCommands();
        QCOMPARE_GE(commands.size(), 14);
        for (const QString& command : commands) {
            const Finished finished = runTyped("PATH=$PWD/build/release/bin:$PATH; " + command, folder.path("my work"));
            QVERIFY2(finished.status == 0, qPrintable(command + '\n' + finished.errors));
            if (command.contains("run first.voxicon"))
                QVERIFY(QFile::exists(folder.path("my work/results/map/P1_planted_score.nii.gz")));
        }
    }
};

VOXICON_SUITE(ManualTest)

} // namespace
} // namespace voxicon::test

#include "manual_test.moc"
