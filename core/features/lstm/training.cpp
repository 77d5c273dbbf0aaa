#include "core/features/lstm/training.h"

#include "core/base/random.h"
#include "core/features/lstm/training_set.h"
#include "core/io/files.h"
#include "core/jobs/job.h"

#include <QElapsedTimer>

#include <Eigen/Core>

namespace voxicon {
namespace {

constexpr int pairsPerPass = 32;

auto arrayOf(auto values) { return Eigen::ArrayXf::Map(values.data(), count(values)); }

/// The running moments of one matrix's gradient.
class Adam {
public:
    explicit Adam(const Floats& like) : mean_(like.rows(), like.columns()), square_(like.rows(), like.columns()) {}

    void update(Floats& weights, int row, const Eigen::ArrayXf& gradient, float rate, int step) {
        const auto meanBias = static_cast<float>(1 - std::pow(0.9, step));
        const auto squareBias = static_cast<float>(1 - std::pow(0.999, step));
        auto mean = arrayOf(mean_.row(row));
        auto square = arrayOf(square_.row(row));
        mean += 0.1F * (gradient - mean);
        square += 0.001F * (gradient.square() + 1e-30F - square); // which never sinks to the slow subnormals
        arrayOf(weights.row(row)) -= rate / meanBias * mean / ((square / squareBias).sqrt() + 1e-8F);
    }

private:
    Floats mean_;
    Floats square_;
};

class Trainer {
public:
    Trainer(LstmNetwork& network, double rate)
        : network_(network), rate_(static_cast<float>(rate)), gates_(network.weights.gates),
          classifier_(network.weights.classifier), embeddings_(network.embeddings) {}

    /// The pairs are shared out in passes of a fixed size, so the number of threads changes nothing.
    LstmPass::Outcome judge(std::span<const InferencePair* const> pairs, bool learn) {
        used_ = ceilDivide(count(pairs), pairsPerPass);
        passes_.resize(std::max(used_, count(passes_)));
        std::vector<LstmPass::Outcome> outcomes(used_);
        parallelFor(used_, [&](int pass) {
            outcomes[pass] = passes_[pass].judge(network_, slice(pairs, pass * pairsPerPass, pairsPerPass), learn);
        });
        if (learn) {
            ++step_;
            const float share = 1.0F / static_cast<float>(pairs.size());
            parallelFor(2, [&](int task) { task == 0 ? updateWeights(share) : updateWords(share); });
        }
        LstmPass::Outcome total;
        for (const LstmPass::Outcome& outcome : outcomes)
            total = {.loss = total.loss + outcome.loss, .right = total.right + outcome.right};
        return total;
    }

private:
    void updateWeights(float share) {
        for (const auto& [member, adam] :
             {std::pair{&LstmWeights::gates, &gates_}, std::pair{&LstmWeights::classifier, &classifier_}}) {
            Floats& weights = network_.weights.*member;
            Eigen::ArrayXf sum(weights.columns());
            for (int row = 0; row < weights.rows(); ++row) {
                sum.setZero();
                for (LstmPass& pass : slice(passes_, 0, used_))
                    sum += share * arrayOf((pass.gradient.*member).row(row));
                adam->update(weights, row, sum, rate_, step_);
            }
        }
    }

    // Only the words of this batch move.
    void updateWords(float share) {
        std::vector<std::array<int, 3>> uses;
        for (int pass = 0; pass < used_; ++pass)
            for (int token = 0; token < count(passes_[pass].tokens); ++token)
                uses.push_back({passes_[pass].tokens[token], pass, token});
        std::ranges::sort(uses);
        Eigen::ArrayXf sum = Eigen::ArrayXf::Zero(network_.embeddings.columns());
        for (int at = 0; at < count(uses); ++at) {
            const auto [word, pass, token] = uses[at];
            sum += share * arrayOf(passes_[pass].inputGradient.row(token));
            if (at + 1 == count(uses) || uses[at + 1][0] != word) {
                embeddings_.update(network_.embeddings, word, sum, rate_, step_);
                sum.setZero();
            }
        }
    }

    LstmNetwork& network_;
    float rate_;
    int step_ = 0;
    int used_ = 0;
    std::vector<LstmPass> passes_;
    Adam gates_;
    Adam classifier_;
    Adam embeddings_;
};

std::vector<const InferencePair*> inOrder(const std::vector<InferencePair>& pairs, const std::vector<int>& order) {
    std::vector<const InferencePair*> result(order.size());
    std::ranges::transform(order, result.begin(), [&](int at) { return &pairs[at]; });
    return result;
}

void validate(Trainer& trainer, const std::vector<InferencePair>& pairs, TrainingPoint& point) {
    constexpr int chunk = 8 * pairsPerPass;
    const std::vector<const InferencePair*> all = inOrder(pairs, indices(count(pairs)));
    point.validationLoss = point.accuracy = 0;
    for (int first = 0; first < count(all); first += chunk) {
        const LstmPass::Outcome outcome = trainer.judge(slice(all, first, chunk), false);
        point.validationLoss += outcome.loss / count(all);
        point.accuracy += 1.0 * outcome.right / count(all);
    }
    for (int label = 0; label < LstmWeights::classes; ++label)
        point.majority = std::max(
            point.majority, static_cast<double>(std::ranges::count(pairs, label, &InferencePair::label)) / count(all));
}

} // namespace

QString trainLstm(const LstmRecipe& recipe, const std::function<void(const TrainingPoint&)>& report) {
    requireWritable(recipe.out.file, {recipe.train.file, recipe.validation.file, recipe.vectors.file});
    TrainingSet set = loadTrainingSet(recipe);
    Trainer trainer(set.network, recipe.rate);
    const int size = count(set.training);
    const int pairsPerPoint = std::max(4 * recipe.batch, size / 20);
    Progress progress(Tr::tr("Training the LSTM"), 1.0 * size * recipe.epochs);
    TrainingPoint best{.accuracy = -1};
    if (recipe.resume) { // so that training further cannot replace the network with a worse one
        validate(trainer, set.validation, best);
        writeLstm(set.network, recipe.out.file);
    }
    for (int epoch = 1; epoch <= recipe.epochs; ++epoch) {
        QElapsedTimer timer;
        timer.start();
        std::vector<int> order = indices(size);
        Random(recipe.seed, epoch).shuffle(order);
        const std::vector<const InferencePair*> pairs = inOrder(set.training, order);
        double loss = 0;
        for (int done = 0, reported = 0; done < size;) {
            const auto batch = slice(pairs, done, recipe.batch);
            loss += trainer.judge(batch, true).loss;
            done += count(batch);
            progress.advance(count(batch));
            if (done < size && (done - reported < pairsPerPoint || size - done < pairsPerPoint / 2))
                continue;
            TrainingPoint point{epoch - 1 + 1.0 * done / size, std::exchange(loss, 0) / (done - reported), notAvailable,
                                notAvailable, notAvailable};
            reported = done;
            if (!std::isfinite(point.loss))
                throw Error(Tr::tr("the training has diverged. Lower the learning rate"));
            if (done == size) {
                point.pairsPerSecond = size / (static_cast<double>(timer.nsecsElapsed()) / 1e9);
                validate(trainer, set.validation, point);
            }
            if (point.accuracy > best.accuracy) {
                writeLstm(set.network, recipe.out.file);
                best = point;
            }
            report(point);
        }
    }
    return fill(Tr::tr("%1 holds epoch %2, which gets %3% of the validation pairs right; the commonest label gets %4%"),
                shortPath(recipe.out.file), best.epoch, QString::number(100 * best.accuracy, 'f', 1),
                QString::number(100 * best.majority, 'f', 1));
}

} // namespace voxicon
