#include "core/base/linear_algebra.h"
#include "core/methods/classify/weighers.h"

#include <cmath>
#include <memory>
#include <svm.h>

namespace voxicon {

namespace {

/// libsvm's form of a kernel that is computed already: a trial's own number, then its product with every trial.
using Kernel = Array2D<svm_node>;

void weigh(Kernel& kernel, const TrialFold& fold, std::span<const int> labels, Evidence& evidence) {
    // Tied votes go to the class that libsvm meets first.
    std::vector<int> train = fold.train;
    std::ranges::stable_sort(train, {}, [&](int trial) { return labels[trial]; });
    std::vector<svm_node*> rows;
    std::vector<double> targets;
    std::vector<int> classes;
    std::vector<double> weights;
    for (const int trial : train) {
        rows.push_back(kernel.row(trial).data());
        targets.push_back(labels[trial]);
        if (classes.empty() || classes.back() != labels[trial]) {
            classes.push_back(labels[trial]);
            weights.push_back(0);
        }
        ++weights.back();
    }
    for (double& weight : weights)
        weight = count(train) / (count(classes) * weight);
    const svm_problem problem{.l = count(train), .y = targets.data(), .x = rows.data()};
    const svm_parameter settings{.svm_type = C_SVC,
                                 .kernel_type = PRECOMPUTED,
                                 .cache_size = 100,
                                 .eps = 1e-3,
                                 .C = 1,
                                 .nr_weight = count(classes),
                                 .weight_label = classes.data(),
                                 .weight = weights.data(),
                                 .shrinking = 1};
    const std::unique_ptr<svm_model, void (*)(svm_model*)> model(
        svm_train(&problem, &settings), [](svm_model* own) { svm_free_and_destroy_model(&own); });
    std::vector<double> decisions(std::max(1, count(classes) * (count(classes) - 1) / 2));
    for (const int trial : fold.test) {
        svm_predict_values(model.get(), kernel.row(trial).data(), decisions.data());
        std::ranges::fill(evidence.row(trial), -INFINITY);
        for (const int label : classes)
            evidence(trial, label) = 0;
        for (int first = 0, pair = 0; first < count(classes); ++first)
            for (int second = first + 1; second < count(classes); ++second)
                ++evidence(trial, model->label[decisions[pair++] > 0 ? first : second]);
    }
}

} // namespace

Weigher svmWeigher(const Array2D<float>& patterns) {
    [[maybe_unused]] static const bool isQuiet = (svm_set_print_string_function([](const char*) {}), true);
    const Matrix gram = columnGram(converted<double>(patterns));
    const auto kernel = std::make_shared<Kernel>(gram.rows(), gram.rows() + 2, svm_node{.index = -1, .value = 0});
    for (int trial = 0; trial < gram.rows(); ++trial) {
        (*kernel)(trial, 0) = {.index = 0, .value = trial + 1.0};
        for (int other = 0; other < gram.rows(); ++other)
            (*kernel)(trial, other + 1) = {.index = other + 1, .value = gram(trial, other)};
    }
    return [kernel](const TrialFold& fold, std::span<const int> labels, Evidence& evidence) {
        weigh(*kernel, fold, labels, evidence);
    };
}

} // namespace voxicon
