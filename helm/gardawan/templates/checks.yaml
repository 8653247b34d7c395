{{- /* Renders nothing. It stops an install that could not work, and names every cause at once. */ -}}
{{- $problems := list -}}
{{- $required := dict "image.repository" .Values.image.repository "publicUrl" .Values.publicUrl "existingSecret" .Values.existingSecret -}}
{{- range $name, $value := $required -}}
  {{- if not $value -}}
    {{- $problems = append $problems (printf "%s is required" $name) -}}
  {{- end -}}
{{- end -}}

{{- if and (not .Values.core.enabled) (not .Values.externalCore.url) -}}
  {{- $problems = append $problems "externalCore.url is required when core.enabled is false" -}}
{{- end -}}
{{- if and .Values.core.enabled .Values.externalCore.url -}}
  {{- $problems = append $problems "core.enabled must be false when externalCore.url is given" -}}
{{- end -}}
{{- if ne .Values.core.enabled .Values.worker.enabled -}}
  {{- $problems = append $problems "core.enabled and worker.enabled must agree: the worker sends core's mail" -}}
{{- end -}}

{{- range include "gardawan.fronts" . | fromJsonArray -}}
  {{- if and (.httpRoute).enabled (not (.httpRoute).parentRefs) -}}
    {{- $name := ternary "httpRoute" "console.httpRoute" (eq .role "web") -}}
    {{- $problems = append $problems (printf "%s.parentRefs is required when %s.enabled is true" $name $name) -}}
  {{- end -}}
{{- end -}}

{{- if (.Values.console).enabled -}}
  {{- if not .Values.core.enabled -}}
    {{- $problems = append $problems "core.enabled must be true when console.enabled is: the console works only with our core" -}}
  {{- end -}}
  {{- if not .Values.console.url -}}
    {{- $problems = append $problems "console.url is required when console.enabled is true" -}}
  {{- else if eq ((urlParse .Values.console.url).hostname | lower) ((urlParse .Values.publicUrl).hostname | lower) -}}
    {{- $problems = append $problems "console.url must have another host than publicUrl" -}}
  {{- end -}}
{{- end -}}

{{- $secretKeys := include "gardawan.secretKeys" . | fromYaml -}}
{{- $requiredKeys := list -}}
{{- range $role := include "gardawan.roles" . | fromJsonArray -}}
  {{- $keys := get $secretKeys $role -}}
  {{- $requiredKeys = concat $requiredKeys $keys.required -}}
  {{- range $key := concat $keys.required ($keys.optional | default list) -}}
    {{- if or (hasKey $.Values.settings $key) (hasKey (get $.Values $role).settings $key) -}}
      {{- $problems = append $problems (printf "settings.%s belongs in the Secret, not in values" $key) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}

{{- /* Without a cluster, as in `helm template`, every lookup is empty. With one, even an empty list is not. */ -}}
{{- if .Values.existingSecret -}}
  {{- $secret := lookup "v1" "Secret" .Release.Namespace .Values.existingSecret -}}
  {{- if $secret -}}
    {{- range $key := $requiredKeys -}}
      {{- if not (get ($secret.data | default dict) $key) -}}
        {{- $problems = append $problems (printf "the Secret %s has no %s" $.Values.existingSecret $key) -}}
      {{- end -}}
    {{- end -}}
  {{- else if lookup "v1" "Secret" .Release.Namespace "" -}}
    {{- $problems = append $problems (printf "existingSecret: there is no Secret %s in the namespace %s" .Values.existingSecret .Release.Namespace) -}}
  {{- end -}}
{{- end -}}

{{- if $problems -}}
  {{- fail (printf "\nThe values need attention:\n  %s" (uniq $problems | join "\n  ")) -}}
{{- end -}}
