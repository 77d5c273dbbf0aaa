#include "core/features/lstm/pass.h"

#include "core/base/linear_algebra.h"

#include <Eigen/Core>

namespace voxicon {
namespace {

enum Gate { input, forget, output, candidate };

auto arrayAt(auto& matrix, int row, int first, int size) { return Eigen::ArrayXf::Map(&matrix(row, first), size); }

void makeRoom(Floats& matrix, int rows, int columns) {
    if (matrix.rows() < rows || matrix.columns() != columns)
        matrix = Floats(rows + rows / 4, columns);
}

} // namespace

Floats LstmPass::encode(const LstmWeights& weights, const Floats& embeddings,
                        std::span<const std::vector<int>* const> sentences) {
    const int units = weights.units();
    const int width = weights.inputs();
    order_ = indices(count(sentences));
    std::ranges::stable_sort(order_, std::greater{}, [&](int sentence) { return sentences[sentence]->size(); });
    tokens.clear();
    stepStarts_ = {0};
    for (int step = 0; step < count(*sentences[order_[0]]); ++step) {
        for (const int sentence : order_)
            if (step < count(*sentences[sentence]))
                tokens.push_back((*sentences[sentence])[step]);
        stepStarts_.push_back(count(tokens));
    }
    makeRoom(inputs_, count(tokens), width + units + 1);
    makeRoom(gates_, count(tokens), 4 * units);
    makeRoom(cells_, count(tokens), units);
    makeRoom(squashedCells_, count(tokens), units);
    for (int token = 0; token < count(tokens); ++token) {
        std::ranges::copy(embeddings.row(tokens[token]), inputs_.row(token).begin());
        arrayAt(inputs_, token, width, units).setZero();
        inputs_(token, width + units) = 1;
        std::ranges::copy(weights.gates.row(width + units), gates_.row(token).begin());
    }
    const FloatView allGates = viewOf(gates_).rowsBetween(0, count(tokens));
    multiplyInto(allGates, viewOf(inputs_).rowsBetween(0, count(tokens)).columnsBetween(0, width),
                 viewOf(weights.gates).rowsBetween(0, width), 1, 1);

    Floats states(count(sentences), units);
    for (int step = 0; step + 1 < count(stepStarts_); ++step) {
        const int first = stepStarts_[step];
        const int end = stepStarts_[step + 1];
        if (step > 0)
            multiplyInto(allGates.rowsBetween(first, end),
                         viewOf(inputs_).rowsBetween(first, end).columnsBetween(width, width + units),
                         viewOf(weights.gates).rowsBetween(width, width + units), 1, 1);
        for (int token = first, place = 0; token < end; ++token, ++place) {
            const auto gate = [&](Gate which) { return arrayAt(gates_, token, which * units, units); };
            auto logistic = arrayAt(gates_, token, 0, 3 * units);
            logistic = 0.5F + 0.5F * (0.5F * logistic).tanh();
            gate(candidate) = gate(candidate).tanh();
            auto cell = arrayAt(cells_, token, 0, units);
            cell = gate(input) * gate(candidate);
            if (step > 0)
                cell += gate(forget) * arrayAt(cells_, stepStarts_[step - 1] + place, 0, units);
            auto squashed = arrayAt(squashedCells_, token, 0, units);
            squashed = cell.tanh();
            const bool goesOn = step + 1 < count(*sentences[order_[place]]);
            (goesOn ? arrayAt(inputs_, end + place, width, units) : arrayAt(states, order_[place], 0, units)) =
                gate(output) * squashed;
        }
    }
    return states;
}

LstmPass::Outcome LstmPass::judge(const LstmNetwork& network, std::span<const InferencePair* const> pairs, bool learn) {
    const LstmWeights& weights = network.weights;
    const int both = 2 * weights.units();
    std::vector<const std::vector<int>*> sentences;
    for (const InferencePair* pair : pairs)
        sentences.insert(sentences.end(), {&pair->sentences.front(), &pair->sentences.back()});
    const Floats states = encode(weights, network.embeddings, sentences);
    if (gradient.gates.empty())
        gradient = LstmWeights(weights.inputs(), weights.units());
    std::ranges::fill(gradient.classifier.values(), 0.0F);
    Floats stateGradient(states.rows(), states.columns());
    Outcome outcome;
    for (int pair = 0; pair < count(pairs); ++pair) {
        const auto feature = [&](int at) { return at < both ? states.values()[pair * both + at] : 1.0F; };
        Eigen::Array3f scores = Eigen::Array3f::Zero();
        for (int at = 0; at <= both; ++at)
            scores += feature(at) * Eigen::Array3f::Map(&weights.classifier(at, 0));
        int best = 0;
        scores = (scores - scores.maxCoeff(&best)).exp();
        scores /= scores.sum();
        outcome.loss -= std::log(std::max(scores[pairs[pair]->label], 1e-30F));
        outcome.right += best == pairs[pair]->label ? 1 : 0;
        scores[pairs[pair]->label] -= 1;
        if (learn) {
            for (int at = 0; at <= both; ++at) {
                Eigen::Array3f::Map(&gradient.classifier(at, 0)) += feature(at) * scores;
                if (at < both)
                    stateGradient.values()[pair * both + at] =
                        (scores * Eigen::Array3f::Map(&weights.classifier(at, 0))).sum();
            }
        }
    }
    if (learn)
        backward(weights, stateGradient);
    return outcome;
}

// Each token's gates are replaced by the gradient at their inputs.
void LstmPass::backward(const LstmWeights& weights, const Floats& stateGradient) {
    const int units = weights.units();
    const int width = weights.inputs();
    Floats hidden(count(order_), units);
    Floats cells(count(order_), units);
    for (int place = 0; place < count(order_); ++place)
        std::ranges::copy(stateGradient.row(order_[place]), hidden.row(place).begin());
    Eigen::ArrayXf kept(units);
    for (int step = count(stepStarts_) - 2; step >= 0; --step) {
        const int first = stepStarts_[step];
        const int end = stepStarts_[step + 1];
        for (int token = first, place = 0; token < end; ++token, ++place) {
            const auto gate = [&](Gate which) { return arrayAt(gates_, token, which * units, units); };
            const auto squashed = arrayAt(squashedCells_, token, 0, units);
            const auto toHidden = arrayAt(hidden, place, 0, units);
            auto toCell = arrayAt(cells, place, 0, units);
            toCell += toHidden * gate(output) * (1 - squashed.square());
            gate(output) *= toHidden * squashed * (1 - gate(output));
            kept = gate(input);
            gate(input) *= toCell * gate(candidate) * (1 - kept);
            gate(candidate) = toCell * kept * (1 - gate(candidate).square());
            kept = gate(forget);
            if (step > 0)
                gate(forget) *= toCell * arrayAt(cells_, stepStarts_[step - 1] + place, 0, units) * (1 - kept);
            else
                gate(forget).setZero();
            toCell *= kept;
        }
        if (step > 0)
            multiplyInto(viewOf(hidden).rowsBetween(0, end - first), viewOf(gates_).rowsBetween(first, end),
                         viewOf(weights.gates).rowsBetween(width, width + units).transposed());
    }
    const FloatView allGates = viewOf(gates_).rowsBetween(0, count(tokens));
    makeRoom(inputGradient, count(tokens), width);
    multiplyInto(viewOf(gradient.gates), viewOf(inputs_).rowsBetween(0, count(tokens)).transposed(), allGates);
    multiplyInto(viewOf(inputGradient).rowsBetween(0, count(tokens)), allGates,
                 viewOf(weights.gates).rowsBetween(0, width).transposed());
}

} // namespace voxicon
