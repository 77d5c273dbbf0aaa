#pragma once

#include "app/session/recovery.h"
#include "core/examples/templates.h"
#include "core/io/cache.h"
#include "core/study/lesson.h"

namespace voxicon {

/// What StudyFiles needs to know from the user.
class FileQuestions {
public:
    enum class Answer { yes, no, cancel };
    enum class Question {
        save,    ///< No gives the changes up.
        recover, ///< No deletes the draft.
        wait     ///< For an export; no stops it.
    };

    FileQuestions() = default;
    virtual ~FileQuestions() = default;
    Q_DISABLE_COPY_MOVE(FileQuestions)

    virtual void ask(Question question, const QString& text, const std::function<void(Answer)>& then) = 0;
    /// Empty if the user backs out.
    virtual QString choosePath() = 0;
};

/// Opens, saves, recovers and exports a document, in the background. Unsaved work goes only when the user gives it
/// up, and no write is cancelled by a newer request.
class StudyFiles : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    StudyFiles(Document& document, std::shared_ptr<Cache> cache, FileQuestions& user);

    /// What a document holds before anything is added.
    [[nodiscard]] static Study newStudy();
    [[nodiscard]] static QStringList recentStudies();

    void openNew();
    void open(const QString& path);
    void openDemo();
    void openStoryDemo();
    void openLesson(const QString& path);
    void openMerged(const QString& folder, const Then& then);
    void openTemplate(TemplateRecipe recipe, const Then& then);
    /// Asks whether to bring back what a crash has left unsaved, if anything.
    void offerRecovery();
    /// Looks for the study's missing files in `folder`.
    void relink(const QString& folder);

    /// To `path`; or else where the study belongs when its turn comes, asking if there is no such place.
    void save(const QString& path = {}, const Then& then = {});
    void exportTo(const QString& folder);
    void reportTo(const QString& path);

    /// Calls `then` once there is no unsaved work: at once, or after the user has saved or given it up.
    void whenSaved(const Then& then);
    /// Likewise once no export runs either.
    void whenFreeToQuit(const Then& then);

    Runner& reader() { return reader_; }
    Runner& exporter() { return exporter_; }

Q_SIGNALS:
    void failed(const QString& message);
    void reported(const QString& message);
    void lessonOpened(const voxicon::Lesson& lesson);
    void templateFailed(const voxicon::TemplateRecipe& recipe);

private:
    struct Opening {
        std::function<QString()> locate;
        bool needsPath = false;
        Then then{};
        std::optional<int> givenUp{}; ///< The revision that may be replaced though it is unsaved.
    };
    struct Saving {
        QString path;
        Then then;
    };

    void read(const Opening& opening);
    void saveNext();
    void write(const Saving& saving, const Study& study, const QString& knownHash);

    Document& document_;
    std::shared_ptr<Cache> cache_;
    FileQuestions& user_;
    Recovery recovery_;
    std::queue<Saving> unsaved_;    ///< Saves that wait for their turn.
    std::vector<Then> afterSaving_; ///< Dropped if a save fails.
    Then afterExporting_;           ///< Likewise.
    int savesDone_ = 0;
    Runner recoverer_{Priority::visible};
    Runner reader_{Priority::visible};
    Runner saver_{Priority::visible};
    Runner exporter_{Priority::background};
};

} // namespace voxicon
