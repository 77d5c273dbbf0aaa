#include "app/session/study_files.h"
#include "core/base/resources.h"
#include "core/io/files.h"
#include "core/pipeline/study_file.h"
#include "core/study/model_grid.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

using Answer = FileQuestions::Answer;

QDir drafts() { return statePath("unsaved"); }

void finishWork() {
    QVERIFY(QTest::qWaitFor(
        [] {
            QCoreApplication::processEvents();
            return Runner::busyAt(Priority::visible) + Runner::busyAt(Priority::background) == 0;
        },
        60'000));
}

/// The program without its window, and a user who answers at once. Each edit adds a mark to the study.
struct Program : FileQuestions {
    void ask(Question question, const QString& /*text*/, const std::function<void(Answer)>& then) override {
        asked.push_back(question);
        then(answer(question));
    }
    QString choosePath() override { return {}; }

    void edit(const QString& mark) {
        Study study = document.study();
        study.exclude << mark;
        document.edit({}, study);
    }
    [[nodiscard]] const QStringList& marks() const { return document.study().exclude; }

    std::function<Answer(Question)> answer = [](Question) { return Answer::yes; };
    std::vector<Question> asked;
    Document document;
    StudyFiles files{document, std::make_shared<Cache>(), *this};
};

/// Ends it as a kill would, with its draft left behind, and starts another.
void crash(std::unique_ptr<Program>& program) {
    finishWork();
    for (const QString& name : drafts().entryList({"*.json"}))
        QFile::copy(drafts().filePath(name), drafts().filePath("killed-" + name));
    program.reset();
    program = std::make_unique<Program>();
}

QString writeMarked(const QString& path, const QStringList& marks) {
    Study study;
    study.exclude = marks;
    writeStudy(study, path);
    return path;
}

/// A user who does things in any order, and often before the last one is done.
class Walk {
public:
    explicit Walk(int seed) : random_(seed) {
        for (int file = 0; file < 3; ++file)
            writeMarked(folder_.path(fill("s%1.voxicon", file)), {});
        begin();
    }

    void step() {
        const QString mark = fill("m%1", ++steps_);
        switch (random_.below(12)) {
        case 0: return undo();
        case 1: return program_->files.save();
        case 2: return program_->files.save(folder_.path(mark + ".voxicon"));
        case 3: return program_->files.open(anyPath());
        case 4: return program_->files.open(program_->document.path());
        case 5: return changeOutside(mark);
        case 6: crash(program_); return begin();
        case 7: return quit();
        case 8: return QTest::qWait(random_.below(3));
        default: program_->edit(mark); accepted_ << mark;
        }
    }

    /// The accepted edits that no file holds.
    QStringList lost() {
        quit();
        QStringList missing = accepted_;
        for (const QString& file : filesWithin(folder_.path()))
            for (const QString& mark : readStudy(file).exclude)
                missing.removeAll(mark);
        return missing;
    }

private:
    QString anyPath() { return folder_.path(fill("s%1.voxicon", random_.below(3))); }

    void begin() {
        program_->answer = [this](FileQuestions::Question question) {
            if (question != FileQuestions::Question::save || random_.below(3) > 0)
                return Answer::yes;
            if (random_.below(2) == 0)
                return Answer::cancel;
            giveUp(program_->marks());
            return Answer::no;
        };
        program_->files.offerRecovery();
        finishWork();
        if (program_->document.needsPath())
            program_->files.open(anyPath());
        finishWork();
    }

    void giveUp(const QStringList& marks) {
        const QStringList saved = readStudy(program_->document.path()).exclude;
        accepted_.removeIf([&](const QString& mark) { return marks.contains(mark) && !saved.contains(mark); });
    }

    void undo() {
        if (!program_->document.history().canUndo())
            return;
        accepted_.removeAll(program_->marks().last());
        program_->document.history().undo();
    }

    void changeOutside(const QString& mark) {
        finishWork();
        const QString path = program_->document.path();
        writeMarked(path, readStudy(path).exclude << mark);
        accepted_ << mark;
    }

    void quit() {
        for (bool mayQuit = false; !mayQuit;) {
            program_->files.whenFreeToQuit([&] { mayQuit = true; });
            if (!mayQuit)
                finishWork();
        }
        program_.reset();
        program_ = std::make_unique<Program>();
        begin();
    }

    Folder folder_;
    Random random_;
    std::unique_ptr<Program> program_ = std::make_unique<Program>();
    QStringList accepted_;
    int steps_ = 0;
};

class StudyFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noAcceptedEditVanishes() {
        for (int seed = 0; seed < 10; ++seed) {
            Walk walk(seed);
            for (int step = 0; step < 60; ++step)
                walk.step();
            QCOMPARE(walk.lost(), QStringList());
        }
    }

    void reopeningShowsWhatWasJustSaved() {
        const Folder folder;
        Program program;
        const QString path = writeMarked(folder.path("s.voxicon"), {});
        for (const char* mark : {"one", "two"}) {
            program.files.open(path);
            finishWork();
            program.edit(mark);
        }
        QCOMPARE(program.marks(), (QStringList{"one", "two"}));
    }

    void aRecoveredDraftSparesALaterChange() {
        const Folder folder;
        auto program = std::make_unique<Program>();
        program->files.open(writeMarked(folder.path("s.voxicon"), {}));
        finishWork();
        program->edit("draft");
        crash(program);
        writeMarked(folder.path("s.voxicon"), {"later"});
        program->files.offerRecovery();
        finishWork();
        program->files.save();
        finishWork();
        QCOMPARE(readStudy(folder.path("s.voxicon")).exclude, QStringList{"draft"});
        QCOMPARE(readStudy(folder.path("s.old-1.voxicon")).exclude, QStringList{"later"});
    }

    void anEditDuringSaveAsBelongsToTheNewFile() {
        const Folder folder;
        Program program;
        program.files.open(writeMarked(folder.path("a.voxicon"), {}));
        finishWork();
        program.files.save(folder.path("b.voxicon"));
        program.edit("meanwhile");
        finishWork();
        QVERIFY(program.document.path() == folder.path("b.voxicon") && program.document.modified());
        program.files.save();
        finishWork();
        QVERIFY(readStudy(folder.path("a.voxicon")).exclude.empty());
        QCOMPARE(readStudy(folder.path("b.voxicon")).exclude, QStringList{"meanwhile"});
    }

    void quittingWaitsForEveryWrite() {
        const Folder folder;
        Program program;
        program.document.open(simulateStudy(folder), {}, true);
        program.files.reportTo(folder.path("r.html"));
        program.files.exportTo(folder.path("one"));
        program.files.exportTo(folder.path("two"));
        program.files.save(folder.path("s.voxicon"));
        QStringList written;
        program.files.whenFreeToQuit([&] { written = filesWithin(folder.path()); });
        finishWork();
        QCOMPARE(program.asked, std::vector{FileQuestions::Question::wait});
        for (const char* name : {"r.html", "one/scores.tsv", "two/scores.tsv", "s.voxicon"})
            QVERIFY2(written.contains(folder.path(name)), name);
    }

    void aStudyThatWouldNotOpenIsNeverAccepted() {
        Program program;
        QString refusal;
        connect(&program.files, &StudyFiles::failed, this, [&](const QString& message) { refusal = message; });
        Study study;
        study.models = {{.name = "m", .vectors = {"v.txt"}, .preset = Preset::nouns}};
        study.models.push_back({.name = expand(study.models[0])[0].name, .features = {"f.tsv"}});
        program.document.edit({}, study);
        QVERIFY2(!program.document.modified() && refusal.contains("a second model"), qPrintable(refusal));
    }
};

VOXICON_SUITE(StudyFilesTest)

} // namespace
} // namespace voxicon::test

#include "study_files_test.moc"
