#include "core/io/tsv_writer.h"
#include "tests/app/driver.h"
#include "tests/support/suite.h"
#include "tests/support/transformers.h"
#include "widgets/banner.h"

#include <QPushButton>

namespace voxicon::test {
namespace {

constexpr int stimuli = 60;

QString sentence(int number) {
    Random random(number);
    QString text;
    for (int letter = 0; letter < 4 + number % 7; ++letter)
        text += QString(letter == 2 ? " " : "") + QChar('a' + random.below(26));
    return text;
}

/// The left half responds to how long a sentence is.
Study sentenceStudy(const Folder& folder) {
    Study study = simulateStudy(folder, {.stimuli = stimuli});
    const Grid grid = cube(10, 4);
    Random random(0);
    QByteArray table = tsvLine({"stimulus", "text"});
    for (int stimulus = 0; const QString& label : words(stimuli))
        table += tsvLine({label, sentence(stimulus++)});
    study.stimuli = {folder.write("sentences.tsv", table)};
    for (Participant& participant : study.participants) {
        Matrix volumes = noise(stimuli, grid.cells(), random);
        for (int stimulus = 0; stimulus < stimuli; ++stimulus)
            for (int cell = 0; cell < grid.cells(); ++cell)
                volumes(stimulus, cell) += grid.centreOf(cell)[0] < 0 ? count(sentence(stimulus)) : 0;
        participant.patterns = {folder.writeImage(participant.id + "-sentences.nii", grid, volumes)};
        participant.trials = study.stimuli;
    }
    study.models.resize(1);
    study.analyses = {{.name = "encoding", .method = "encoding", .permutations = 99}};
    return study;
}

std::vector<double> curveIn(const Figure& figure) {
    std::vector<double> scores;
    for (const Mark& mark : figure.marks)
        if (mark.shape == Mark::Shape::bullet)
            scores.push_back(mark.from.y());
    return scores;
}

class EncodingWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDroppedTransformerGivesACurveThatFollowsTheSphere() {
        const Folder folder;
        Driver user;
        user.open(folder, sentenceStudy(folder));
        user.drop({RandomTransformer(RandomTransformer::Kind::gpt2, {}).write(folder.path("tiny.gguf"))});
        user.waitForDialog();
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QPushButton>("accept").isEnabled(), 30'000);
        user.click("accept");
        user.settle();
        QCOMPARE(user.study().models.back().words, QStringList{"text"});
        user.pick({"Add", "Baseline: Length"});
        user.settle();
        user.showTab("Layers");
        QTRY_COMPARE(curveIn(user.figure("layers")).size(), 3);
        const std::vector<double> left = curveIn(user.figure("layers"));
        QCOMPARE_GT(left[0], 0.4);
        COMPARE_NEAR(left[2], analyse(user.study()).regions[0].meanRow()->scores[3].value, 1e-6);
        QVERIFY(std::ranges::contains(user.figure("layers").legend, "length", &Mark::text));
        QVERIFY(std::ranges::contains(user.figure("layers").legend, "participant", &Mark::text));
        user.drag({{-10, 0, 0}}, {{14, 0, 0}});
        user.settle();
        QTRY_VERIFY(curveIn(user.figure("layers")).at(0) < 0.15);

        user.choose("map", "Best layer");
        QTRY_VERIFY_WITH_TIMEOUT(user.find<SliceView>("slice2").scene().map.volume != nullptr, 30'000);
        const Volume& best = *user.find<SliceView>("slice2").scene().map.volume;
        QCOMPARE_GE(best.at({{-10, 2, 2}}), 1);
        QCOMPARE_LT(std::ranges::count_if(best.values, [](float layer) { return layer > 0; }), 550);
    }

    void aTypedSentenceGivesThePredictedBrain() {
        const Folder folder;
        Study study = sentenceStudy(folder);
        study.models.push_back(
            {.name = "length", .words = {"text"}, .scale = Scale::zscore, .baseline = Baseline::length});
        Driver user;
        user.open(folder, study);
        user.showTab("New text");
        QTRY_VERIFY(user.find<Banner>("textHint").text().contains("can read new text"));
        user.choose("model", "length");
        const auto predict = [&](const QString& text) {
            user.type("newText", text);
            std::ignore = QTest::qWaitFor(
                [&] { return user.find<SliceView>("predicted2").scene().map.volume != nullptr; }, 30'000);
            return user.find<SliceView>("predicted2").scene().map;
        };
        const BrainMap longer = predict("ab cdefghij");
        QCOMPARE(longer.title, "Predicted, not measured");
        COMPARE_NEAR(longer.volume->at({{-10, 2, 2}}), 3.1 / std::sqrt(5), 0.3);
        QVERIFY(std::isnan(longer.volume->at({{10, 2, 2}})));
        QCOMPARE_LT(predict("a bcd").volume->at({{-10, 2, 2}}), -1);

        user.showTab("Responses");
        QTRY_COMPARE(user.figure("preferences").y.groups.size(), 8);
        QCOMPARE(user.figure("preferences").y.groups.front().label.size(), 11);
        QCOMPARE(user.figure("preferences").y.groups.back().label.size(), 5);
        QCOMPARE(user.figure("predicted").marks.size(), stimuli + 1);
    }
};

VOXICON_SUITE(EncodingWindowTest)

} // namespace
} // namespace voxicon::test

#include "encoding_window_test.moc"
