#pragma once

// The details of a classification.

#include "app/session/session.h"

#include <QWidget>

namespace voxicon {

/// The classes to tick, beside the confusion matrix and each run's accuracy.
[[nodiscard]] QWidget* makeClassesPage(Session& session);
[[nodiscard]] QWidget* makeSeparationPage(Session& session);
[[nodiscard]] QWidget* makePatternsPage(Session& session);

/// `pairs` under a banner that offers a classification where the leading analysis cannot speak.
[[nodiscard]] QWidget* withOfferToClassify(Session& session, QWidget* pairs);

} // namespace voxicon
