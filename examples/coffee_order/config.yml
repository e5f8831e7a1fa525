recipe: default.v1
assistant_id: coffee_order
language: en

importers:
  - name: frames.rasa.importer.FramesImporter

pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
    case_sensitive: false
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 3
    max_ngram: 4
  - name: LogisticRegressionClassifier
    max_iter: 500
  - name: RegexEntityExtractor
  - name: FallbackClassifier
    threshold: 0.35
    ambiguity_threshold: 0

policies:
  - name: RulePolicy
